# From S to the bottom right. A # is a wall.
maze = [list(row) for row in [
    "S  #   ",
    "# ## # ",
    "#    # ",
    "# ## # ",
    "   # # ",
]]
height, width = len(maze), len(maze[0])
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def is_free(r, c):
    inside = 0 <= r < height and 0 <= c < width
    return inside and maze[r][c] == " "

def walk(r, c):
    if (r, c) == (height - 1, width - 1):
        return True
    for down, right in moves:
        if is_free(r + down, c + right):
            maze[r + down][c + right] = "o"
            if walk(r + down, c + right):
                return True
            maze[r + down][c + right] = " "
    return False

walk(0, 0)
for row in maze:
    print("".join(row))
