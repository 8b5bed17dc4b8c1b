n = int(input())
placed = [[row, 0] for row in range(n)]


def solve(row):
    if row == n:
        print(placed)
        return
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in placed[:row]):
            placed[row][1] = col  # @place row col
            solve(row + 1)


solve(0)
