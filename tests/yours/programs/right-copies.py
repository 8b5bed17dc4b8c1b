def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def solve(n, queens=()):
    if len(queens) == n:
        return [list(queens)]
    found = []
    for col in range(n):
        if safe(queens, col):
            found += solve(n, queens + (col,))  # @place len(queens) col
    return found
