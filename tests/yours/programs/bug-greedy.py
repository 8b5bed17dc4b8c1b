def safe(queens, col):
    row = len(queens)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))


n = int(input())
queens = []
for row in range(n):
    for col in range(n):
        if safe(queens, col):
            queens.append(col)  # @place row col
            break
print(queens if len(queens) == n else "No solution")
