n = int(input())
x = [0] * (n + 1)  # x[k] is the column of queen k

def fits(k, col):
    for j in range(1, k):
        if x[j] == col or abs(x[j] - col) == k - j:
            return False
    return True

def queens(k):
    if k > n:
        print(x[1:])
        return
    for col in range(1, n + 1):
        if fits(k, col):
            x[k] = col
            queens(k + 1)

queens(1)
