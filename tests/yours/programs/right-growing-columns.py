def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def solve(n):
    queens, sums, found = [], [], []

    def extend():
        if len(queens) == n:
            found.append(queens[:])
            return
        for col in range(n):
            if safe(queens, col):
                sums.append(len(queens) + col)
                queens.append(col)  # @place len(queens) col
                extend()
                queens.pop()
                sums.pop()

    extend()
    return found
