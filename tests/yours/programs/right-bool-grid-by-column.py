import sys

N = int(sys.argv[1])
taken = [[False] * N for _ in range(N)]


def attacked(row, col):
    return any(taken[r][c] and (r == row or abs(r - row) == col - c) for r in range(N) for c in range(col))


def fill(col):
    if col == N:
        for line in taken:
            print("".join("Q" if cell else "." for cell in line))
        print()
        return
    for row in range(N):
        if not attacked(row, col):
            taken[row][col] = True  # @place row col
            fill(col + 1)
            taken[row][col] = False


if __name__ == "__main__":
    fill(0)
