def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


def queens(n, state=()):
    for col in range(n):
        if safe(state, col):
            if len(state) == n - 1:
                yield (col,)  # @place len(state) col
            else:
                for rest in queens(n, state + (col,)):  # @place len(state) col
                    yield (col,) + rest
