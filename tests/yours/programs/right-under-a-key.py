def solve(n):
    state = {"queens": [-1] * n}
    found = []

    def extend(row):
        if row == n:
            found.append(state["queens"][:])
            return
        for col in range(n):
            if all(state["queens"][r] != col and abs(state["queens"][r] - col) != row - r for r in range(row)):
                state["queens"][row] = col  # @place row col
                extend(row + 1)
                state["queens"][row] = -1

    extend(0)
    return found
