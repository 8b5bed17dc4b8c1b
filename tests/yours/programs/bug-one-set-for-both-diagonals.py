class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [["."] * n for _ in range(n)]
        columns, diagonals = set(), set()
        found = []

        def extend(r):
            if r == n:
                found.append(["".join(line) for line in board])
                return
            for c in range(n):
                if c in columns or r + c in diagonals or r - c in diagonals:
                    continue
                board[r][c] = "Q"  # @place r c
                columns.add(c)
                diagonals.add(r + c)
                diagonals.add(r - c)
                extend(r + 1)
                board[r][c] = "."
                columns.discard(c)
                diagonals.discard(r + c)
                diagonals.discard(r - c)

        extend(0)
        return found
