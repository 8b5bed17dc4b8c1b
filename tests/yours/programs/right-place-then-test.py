def solve(n):
    x = [0] * n
    found = []

    def extend(row):
        if row == n:
            found.append(x[:])
            return
        for col in range(n):
            x[row] = col  # @place row col
            if all(x[r] != col and abs(x[r] - col) != row - r for r in range(row)):
                extend(row + 1)

    extend(0)
    return found
