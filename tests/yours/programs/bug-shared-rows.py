class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [["."] * n] * n
        columns, rising, falling = set(), set(), set()
        found = []

        def extend(r):
            if r == n:
                found.append(["".join(line) for line in board])
                return
            for c in range(n):
                if c in columns or r + c in rising or r - c in falling:
                    continue
                board[r][c] = "Q"  # @place r c
                columns.add(c)
                rising.add(r + c)
                falling.add(r - c)
                extend(r + 1)
                board[r][c] = "."
                columns.discard(c)
                rising.discard(r + c)
                falling.discard(r - c)

        extend(0)
        return found
