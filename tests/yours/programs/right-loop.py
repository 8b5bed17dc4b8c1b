n = int(input())
x = [-1] * n
k = 0
while k >= 0:
    if x[k] == n - 1:
        x[k] = -1
        k -= 1
        continue
    x[k] += 1  # @place k x[k]+1
    if all(x[j] != x[k] and abs(x[j] - x[k]) != k - j for j in range(k)):
        if k == n - 1:
            print(x)
        else:
            k += 1
