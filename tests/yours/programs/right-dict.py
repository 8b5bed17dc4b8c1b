def solve(n):
    x = {}
    found = []

    def extend(row):
        if row == n:
            found.append([x[r] for r in range(n)])
            return
        for col in range(n):
            if all(x[r] != col and abs(x[r] - col) != row - r for r in range(row)):
                x[row] = col  # @place row col
                extend(row + 1)
                del x[row]

    extend(0)
    return found
