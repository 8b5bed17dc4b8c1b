# A knight visits every square once. 0 is not yet visited.
height, width = 4, 3
tour = [[0] * width for _ in range(height)]
jumps = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def is_free(r, c):
    inside = 0 <= r < height and 0 <= c < width
    return inside and tour[r][c] == 0

def jump(r, c, visited):
    if visited == height * width:
        return True
    for down, right in jumps:
        if is_free(r + down, c + right):
            tour[r + down][c + right] = visited + 1
            if jump(r + down, c + right, visited + 1):
                return True
            tour[r + down][c + right] = 0
    return False

tour[0][0] = 1
jump(0, 0, 1)
for row in tour:
    print(*row)
