# Vertices 0 to 3, each with its neighbours
graph = [[1, 2], [0, 2, 3], [0, 1, 3], [1, 2]]

def fits(colours, colour):
    vertex = len(colours)
    for other in graph[vertex]:
        if other < vertex and colours[other] == colour:
            return False
    return True

def paint(colours):
    if len(colours) == len(graph):
        print(colours)
        return
    for colour in ("R", "G", "B"):
        if fits(colours, colour):
            colours.append(colour)
            paint(colours)
            colours.pop()

paint([])
