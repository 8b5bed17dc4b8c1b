n = int(input())
board = [[0] * n for _ in range(n)]

def safe(row, col):
    for back in range(1, col + 1):
        for r in (row - back, row, row + back):
            if 0 <= r < n and board[r][col - back]:
                return False
    return True

def fill(col):
    if col == n:
        return True
    for row in range(n):
        if safe(row, col):
            board[row][col] = 1
            if fill(col + 1):
                return True
            board[row][col] = 0
    return False

if fill(0):
    for cells in board:
        print(*cells)
else:
    print("No solution")
