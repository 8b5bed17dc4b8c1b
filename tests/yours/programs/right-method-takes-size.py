class Solution:
    def extend(self, n, queens):
        if len(queens) == n:
            yield queens
        for col in range(n):
            if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
                yield from self.extend(n, queens + [col])  # @place len(queens) col

    def nQueen(self, n):
        return list(self.extend(n, []))
