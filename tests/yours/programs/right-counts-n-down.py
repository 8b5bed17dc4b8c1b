SIZE = 6
queens = []


def solve(n):
    if n == 0:
        print(queens)
    for col in range(SIZE):
        if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
            queens.append(col)  # @place len(queens) col
            solve(n - 1)
            queens.pop()


solve(SIZE)
