def solve(n, queens):
    if len(queens) == n:
        yield queens
    for col in range(n):
        if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
            yield from solve(n, queens + [col])  # @place len(queens) col


while True:
    found = list(solve(int(input("Size (4 to 12): ")), []))
    if input("Show the boards? (y/n) ") == "y":
        print(*found, sep="\n")
    if input("Again? (y/n) ") == "n":
        break
