def safe(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True

def solve(queens, n):
    if len(queens) == n:
        print(queens)
        return
    for col in range(n):
        if safe(queens, col):
            queens.append(col)
            solve(queens, n)
            queens.pop()

solve([], int(input()))
