class Queen:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def attacks(self, other):
        return self.col == other.col or abs(self.col - other.col) == abs(self.row - other.row)


def solve(n, placed):
    if len(placed) == n:
        print([queen.col for queen in placed])
        return
    for col in range(n):
        queen = Queen(len(placed), col)
        if not any(queen.attacks(other) for other in placed):
            placed.append(queen)  # @place queen.row col
            solve(n, placed)
            placed.pop()


solve(int(input()), [])
