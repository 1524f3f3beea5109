"""KenKen by backtracking."""
from itertools import permutations


def product(values):
    return values[0] * product(values[1:]) if values else 1


def holds(target, op, values):
    if op is None:
        return values[0] == target
    if op == '+':
        return sum(values) == target
    if op == '*':
        return product(values) == target
    if op == '-':
        return any(v[0] - sum(v[1:]) == target for v in permutations(values))
    return any(v[0] == target * product(v[1:]) for v in permutations(values))


def fits(grid, cages):
    cell = len(grid) - 1
    row, column = grid[cell - cell % 4:cell], grid[cell % 4:cell:4]
    if grid[cell] in row + column:
        return False
    return all(holds(*cage[0], [grid[c] for c in cage[1:]])
               for cage in cages if max(cage[1:]) == cell)


def search(grid, cages):
    if len(grid) == 16:
        return grid
    for digit in range(1, 5):
        found = fits(grid + [digit], cages) and search(grid + [digit], cages)
        if found:
            return found
    return None


def kksolve(cages):
    cells = [cell for cage in cages for cell in cage[1:]]
    if set(cells) != set(range(16)):
        raise ValueError('a cell is in no cage')
    if len(set(cells)) != len(cells):
        raise ValueError('a cell is in two cages')
    if any((cage[0][1] is None) != (len(cage) == 2) for cage in cages):
        raise ValueError('a cage has the wrong number of cells')
    return search([], cages)
