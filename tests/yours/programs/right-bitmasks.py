class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def count(columns, left, right):
            if columns == full:
                return 1
            total, free = 0, full & ~(columns | left | right)
            while free:
                bit = free & -free
                free ^= bit
                total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1)
            return total

        return count(0, 0, 0)
