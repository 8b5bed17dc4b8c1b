class Solution:
    def solveNQueens(self, n):
        solutions = []
        board = [["."] * n for _ in range(n)]

        def extend(row):
            # Base case: if every row has a queen,
            # store a copy of the board, and return.
            # For each column of this row:
            #   check that the square is safe,
            #   choose it: board[row][col] = "Q",
            #   explore: extend(row + 1),
            #   undo the choice.
            pass

        extend(0)
        return solutions
