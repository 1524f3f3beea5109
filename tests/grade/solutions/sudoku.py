"""Sudoku for both handouts: suinput.csv if it is there, else standard input."""
import os
import sys

ROWS = [range(r * 9, r * 9 + 9) for r in range(9)]
COLUMNS = [range(c, 81, 9) for c in range(9)]
BLOCKS = [[i for i in range(81) if i // 27 * 3 + i % 9 // 3 == b] for b in range(9)]
UNITS = ROWS + COLUMNS + BLOCKS
PEERS = [{p for unit in UNITS if i in unit for p in unit} - {i} for i in range(81)]


def ac3(domains, pending):
    while pending:
        cell = pending.pop()
        for peer in PEERS[cell]:
            if domains[cell] in domains[peer]:
                domains[peer] = domains[peer].replace(domains[cell], '')
                if not domains[peer]:
                    return False
                if len(domains[peer]) == 1:
                    pending.append(peer)
    return True


def hidden_singles(domains):
    found = []
    for unit in UNITS:
        digits = ''.join(domains[cell] for cell in unit)
        for digit in '123456789':
            if digits.count(digit) == 1:
                for cell in unit:
                    if digit in domains[cell] and len(domains[cell]) > 1:
                        domains[cell] = digit
                        found.append(cell)
    return found


def propagate(domains, pending):
    while pending:
        if not ac3(domains, pending):
            return None
        pending = hidden_singles(domains)
    return domains


def search(domains, depth):
    if not domains or all(len(d) == 1 for d in domains):
        return domains
    _, cell = min((len(d), i) for i, d in enumerate(domains) if len(d) > 1)
    for digit in domains[cell]:
        guess = domains[:]
        guess[cell] = digit
        found = search(propagate(guess, [cell]), depth + 1)
        if found:
            return found
    return None


def brute(cells, i, tries):
    """Only a mutant calls this."""
    if i == 81 or cells[i] != '0':
        return cells if i == 81 else brute(cells, i + 1, tries)
    for digit in sorted(set('123456789') - set(cells[p] for p in PEERS[i])):
        tries[0] -= 1
        found = tries[0] > 0 and brute(cells[:i] + [digit] + cells[i + 1:], i + 1, tries)
        if found:
            return found
    return None


def start(text):
    domains = ['123456789' if c in '0*' else c for c in text if c not in ',\n']
    return propagate(domains, [i for i in range(81) if len(domains[i]) == 1])


def write(domains, comma):
    if not domains:
        return 'no solution possible\n'
    cells = [d if len(d) == 1 else '0' for d in domains]
    return ''.join(comma.join(cells[i] for i in row) + '\n' for row in ROWS)


if os.path.exists('suinput.csv'):
    with open('suinput.csv') as given, open('suoutput.csv', 'w') as out:
        out.write(write(search(start(given.read()), 0), ','))
else:
    sys.stdout.write(write(start(sys.stdin.read()), ''))
