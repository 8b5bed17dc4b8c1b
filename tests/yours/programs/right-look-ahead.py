def solve(n):
    chosen, found = {}, []

    def extend(options):
        if not options:
            found.append([chosen[row] for row in range(n)])
            return
        row = min(options, key=lambda r: len(options[r]))
        for col in options[row]:
            left = {r: [c for c in options[r] if c != col and abs(c - col) != abs(r - row)] for r in options if r != row}
            if all(left.values()):
                chosen[row] = col  # @place row col
                extend(left)
                del chosen[row]

    extend({row: list(range(n)) for row in range(n)})
    return found
