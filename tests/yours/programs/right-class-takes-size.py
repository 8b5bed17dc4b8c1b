class Puzzle:
    def __init__(self, size):
        self.size = size
        self.queens = []

    def show(self):
        print(self.queens)

    def extend(self, row):
        if row == self.size:
            self.show()
        for col in range(self.size):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(self.queens)):
                self.queens.append(col)  # @place row col
                self.extend(row + 1)
                self.queens.pop()

    def run(self):
        self.extend(0)
        return True
