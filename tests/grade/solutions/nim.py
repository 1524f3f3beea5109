"""Nim by minimax and by alpha-beta."""
VALUES = {}


def moves(piles):
    return [(t, f) for f in range(3) for t in range(1, piles[f] + 1)]


def result(piles, move):
    return tuple(n - move[0] * (f == move[1]) for f, n in enumerate(piles))


def utility(is_max):
    return -1 if is_max else 1


def value(piles, is_max, depth):
    if not any(piles):
        return utility(is_max)
    key = (piles, is_max)
    if key not in VALUES:
        below = [value(result(piles, m), not is_max, depth + 1) for m in moves(piles)]
        VALUES[key] = max(below) if is_max else min(below)
    return VALUES[key]


def minimax(piles):
    return max(moves(piles), key=lambda m: value(result(piles, m), False, 1))


def max_value(piles, alpha, beta):
    if not any(piles):
        return utility(True)
    best = -1
    for move in moves(piles):
        best = max(best, min_value(result(piles, move), alpha, beta))
        if best >= beta:
            break
        alpha = max(alpha, best)
    return best


def min_value(piles, alpha, beta):
    if not any(piles):
        return utility(False)
    worst = 1
    for move in moves(piles):
        worst = min(worst, max_value(result(piles, move), alpha, beta))
        if worst <= alpha:
            break
        beta = min(beta, worst)
    return worst


def alphabeta(piles):
    choice, floor = moves(piles)[0], -1
    for move in moves(piles):
        score = min_value(result(piles, move), floor, 1)
        if score > floor:
            choice, floor = move, score
    return choice
