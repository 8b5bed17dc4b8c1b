class Solution:
    def solveNQueens(self, n):
        self.n = n
        self.rows = ["." * n] * n
        self.found = []
        self.search(0)
        return self.found

    def safe(self, row, col):
        above = (self.rows[r].index("Q") for r in range(row))
        return all(c != col and abs(c - col) != row - r for r, c in enumerate(above))

    def search(self, row):
        if row == self.n:
            self.found.append(list(self.rows))
            return
        for col in range(self.n):
            if self.safe(row, col):
                self.rows[row] = "." * col + "Q" + "." * (self.n - col - 1)  # @place row col
                self.search(row + 1)
                self.rows[row] = "." * self.n
