items = ["a", "b", "c"]

def permute(order):
    if len(order) == len(items):
        print(order)
        return
    for item in items:
        if item not in order:
            order.append(item)
            permute(order)
            order.pop()

permute([])
