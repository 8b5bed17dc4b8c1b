def solve(n):
    x = [0] * n
    found = []

    def extend(row):
        if row < 0:
            found.append(x[:])
            return
        for col in reversed(range(n)):
            if all(x[r] != col and abs(x[r] - col) != r - row for r in range(row + 1, n)):
                x[row] = col  # @place row col
                extend(row - 1)

    extend(n - 1)
    return found
