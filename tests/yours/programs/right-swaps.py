def solve(n):
    order, found = list(range(n)), []

    def extend(k):
        if k == n:
            found.append(order[:])
        for i in range(k, n):
            if all(abs(order[j] - order[i]) != k - j for j in range(k)):
                order[k], order[i] = order[i], order[k]  # @place k order[i]
                extend(k + 1)
                order[k], order[i] = order[i], order[k]

    extend(0)
    return found
