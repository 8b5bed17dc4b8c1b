# 0 is an empty cell
grid = [
    [0, 5, 7, 4, 0, 1, 0, 0, 0],
    [4, 9, 1, 0, 8, 3, 0, 0, 0],
    [6, 8, 0, 2, 0, 0, 4, 0, 0],
    [5, 7, 4, 0, 1, 0, 8, 0, 0],
    [9, 0, 0, 8, 0, 2, 0, 0, 4],
    [0, 0, 2, 0, 7, 0, 9, 1, 6],
    [0, 0, 9, 0, 0, 8, 0, 2, 5],
    [0, 0, 0, 3, 2, 0, 7, 4, 9],
    [0, 0, 0, 7, 0, 9, 1, 6, 0],
]
empty = [(r, c) for r in range(9) for c in range(9)
         if grid[r][c] == 0]

def fits(r, c, digit):
    top, left = r - r % 3, c - c % 3
    for k in range(9):
        in_box = grid[top + k // 3][left + k % 3]
        if digit in (grid[r][k], grid[k][c], in_box):
            return False
    return True

def sudoku(i):
    if i == len(empty):
        return True
    r, c = empty[i]
    for digit in range(1, 10):
        if fits(r, c, digit):
            grid[r][c] = digit
            if sudoku(i + 1):
                return True
            grid[r][c] = 0
    return False

sudoku(0)
for row in grid:
    print(*row)
