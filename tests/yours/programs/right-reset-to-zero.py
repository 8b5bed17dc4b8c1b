def solve(n):
    x = [0] * n
    found = []

    def extend(row):
        if row == n:
            found.append(x[:])
            return
        for col in range(n):
            if all(x[r] != col and abs(x[r] - col) != row - r for r in range(row)):
                x[row] = col  # @place row col
                extend(row + 1)
                x[row] = 0

    extend(0)
    return found
