def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def extend(queens):
    for col in range(n):
        if not safe(queens, col):
            continue
        if len(queens) == n - 1:
            found.append(queens + [col])  # @place len(queens) col
        else:
            extend(queens + [col])  # @place len(queens) col


n = int(input("Size: "))
found = []
extend([])
for solution in found:
    print(solution)
