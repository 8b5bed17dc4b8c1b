def safe(board, row, col):
    for i in range(row):
        if board[i][col] == 1:
            return False
    for i, j in zip(range(row - 1, -1, -1), range(col - 1, -1, -1)):
        if board[i][j] == 1:
            return False
    for i, j in zip(range(row - 1, -1, -1), range(col + 1, n, -1)):
        if board[i][j] == 1:
            return False
    return True


def solve(board, row):
    if row == n:
        solutions.append([line[:] for line in board])
        return
    for col in range(n):
        if safe(board, row, col):
            board[row][col] = 1  # @place row col
            solve(board, row + 1)
            board[row][col] = 0


n = int(input())
solutions = []
solve([[0] * n for _ in range(n)], 0)
for solution in solutions:
    for line in solution:
        print(*line)
    print()
