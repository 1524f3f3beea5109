"""A random X against a minimax O."""
import random
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]
VALUES = {}


def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != '-':
            return board[a]
    return None


def free(board):
    return [i for i in range(9) if board[i] == '-']


def put(board, square, mark):
    return board[:square] + mark + board[square + 1:]


def value(board, mark, depth):
    if board not in VALUES:
        if winner(board):
            return 1 if winner(board) == 'o' else -1
        if not free(board):
            return 0
        other = 'x' if mark == 'o' else 'o'
        below = [value(put(board, i, mark), other, depth + 1) for i in free(board)]
        VALUES[board] = max(below) if mark == 'o' else min(below)
    return VALUES[board]


def choose(board, mark):
    if mark == 'o':
        return max(free(board), key=lambda i: value(put(board, i, 'o'), 'x', 1))
    square = int(9 * random.random())
    return square if board[square] == '-' else choose(board, mark)


def play():
    random.seed(int(sys.argv[1]))
    board, mark = '-' * 9, 'x'
    while free(board) and not winner(board):
        board = put(board, choose(board, mark), mark)
        mark = 'x' if mark == 'o' else 'o'
        print('\n'.join(','.join(board[r:r + 3]) for r in (6, 3, 0)) + '\n')


play()
