def extend(free, chosen):
    if not free and all(abs(a - b) != i - j for i, a in enumerate(chosen) for j, b in enumerate(chosen[:i])):
        print(chosen)
    for col in free:
        extend([other for other in free if other != col], chosen + [col])  # @place len(chosen) col


extend(list(range(int(input()))), [])
