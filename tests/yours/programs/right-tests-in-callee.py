def promising(level):
    for k in range(1, level):
        if x[k] == x[level] or abs(x[k] - x[level]) == level - k:
            return False
    return True


def extend(level):
    if not promising(level):
        return
    if level == n:
        print(x[1:])
        return
    for col in range(1, n + 1):
        x[level + 1] = col  # @place level col-1
        extend(level + 1)


n = int(input())
x = [0] * (n + 1)
extend(0)
