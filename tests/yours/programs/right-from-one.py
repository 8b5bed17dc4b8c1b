def place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == abs(j - k):
            return False
    return True


def n_queens(k):
    for i in range(1, n + 1):
        if place(k, i):
            x[k] = i  # @place k-1 i-1
            if k == n:
                print(x[1 : n + 1])
            else:
                n_queens(k + 1)


n = int(input())
x = [0] * 20
n_queens(1)
