def show(board):
    for cells in board:
        print(" ".join(cells))
    print()


def solve(board, row, queens):
    if row == len(board):
        show(board)
        return
    for col in range(len(board)):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
            board[row][col] = "Q"  # @place row col
            print("Trying row", row, "column", col)
            show(board)
            solve(board, row + 1, queens + [col])
            board[row][col] = "."
            show(board)


n = int(input())
solve([["."] * n for _ in range(n)], 0, [])
