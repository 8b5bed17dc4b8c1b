weights = [2, 3, 5, 6, 8]
target = 11

def extend(chosen, start):
    if sum(chosen) == target:
        print(chosen)
        return
    for i in range(start, len(weights)):
        if sum(chosen) + weights[i] <= target:
            chosen.append(weights[i])
            extend(chosen, i + 1)
            chosen.pop()

extend([], 0)
