def solve(n):
    at = [None] * n

    def extend(col):
        if col == n:
            yield [at.index(row) for row in range(n)]
            return
        for row in range(n):
            if all(at[c] != row and abs(at[c] - row) != col - c for c in range(col)):
                at[col] = row  # @place row col
                yield from extend(col + 1)

    return extend(0)
