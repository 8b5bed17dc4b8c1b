def safe(board, row, col):
    for i in range(row):
        if board[i][col] == 1:
            return False
    for i, j in zip(range(row - 1, -1, -1), range(col - 1, -1, -1)):
        if board[i][j] == 1:
            return False
    for i, j in zip(range(row - 1, -1, -1), range(col + 1, n)):
        if board[i][j] == 1:
            return False
    return True


def solve(board, row):
    if row == n:
        return True
    for col in range(n):
        if safe(board, row, col):
            board[row][col] = 1  # @place row col
            if solve(board, row + 1):
                return True
            board[row][col] = 0
    return False


n = 5
board = [[0] * n for _ in range(n)]
if solve(board, 0):
    for line in board:
        print(*line)
else:
    print("No solution")
