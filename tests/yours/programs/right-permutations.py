from itertools import permutations

n = int(input())
previous = ()
for order in permutations(range(n)):
    kept = next((row for row, col in enumerate(previous) if order[row] != col), 0)
    for row in range(kept, n):
        pass  # @place row order[row]
    previous = list(order)
    sums = [row + col for row, col in enumerate(order)]
    differences = [row - col for row, col in enumerate(order)]
    if len(set(sums)) == len(set(differences)) == n:
        print(list(order))
