def solve(n, placed, row):
    if row == n:
        print(placed)
        return
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in placed):
            placed.append([row, col])  # @place row col
            solve(n, placed, row + 1)
            placed.pop()


solve(int(input()), [], 0)
