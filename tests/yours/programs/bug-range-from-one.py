n = int(input())
x = [-1] * n


def count(row):
    if row == n:
        return 1
    total = 0
    for col in range(1, n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(x[:row])):
            x[row] = col  # @place row col
            total += count(row + 1)
    return total


print(count(0))
