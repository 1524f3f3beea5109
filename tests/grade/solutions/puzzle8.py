"""The 8-puzzle by A*."""
import heapq


def steps(a, b):
    return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


def tilesout(board, goal):
    return sum(tile != due for tile, due in zip(board, goal) if tile)


def cityblock(board, goal):
    return sum(steps(cell, goal.index(tile)) for cell, tile in enumerate(board) if tile)


def parity(board):
    return sum(a > b > 0 for i, a in enumerate(board) for b in board[i:]) % 2


def moves(blank):
    legal = [blank > 2, blank < 6, blank % 3 > 0, blank % 3 < 2]
    return [blank + step for step, ok in zip((-3, 3, -1, 1), legal) if ok]


def solve(initial, goal, hname):
    if hname not in ('tilesout', 'cityblock'):
        raise ValueError(hname)
    h = tilesout if hname == 'tilesout' else cityblock
    if parity(initial) != parity(goal):
        return None
    cost = {tuple(initial): 0}
    frontier = [(0, list(initial), [])]
    explored = set()
    while frontier:
        _, board, path = heapq.heappop(frontier)
        if board == goal:
            return path
        explored.add(tuple(board))
        blank, g = board.index(0), len(path) + 1
        for cell in moves(blank):
            child = board[:]
            child[blank], child[cell] = child[cell], 0
            if tuple(child) not in explored and g < cost.get(tuple(child), 999):
                cost[tuple(child)] = g
                heapq.heappush(frontier, (g + h(child, goal), child, path + [cell]))
    return None
