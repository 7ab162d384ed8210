"""Slow and plain answers, which share no code with the solver."""

import random
from itertools import combinations, islice

from helpers import around

from mineswooper import Position


def view(position):
    """Return the open numbers and the covered patches, read from the text form."""
    rows = str(position).split()[1:]
    signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    numbers = {patch: int(sign) for patch, sign in signs.items() if sign.isdigit()}
    return numbers, [patch for patch in signs if patch not in numbers]


def constraints(position, clues=None):
    numbers, covered = view(position)
    size = position.width, position.height
    return [
        (set(around(*clue, *size)).intersection(covered), numbers[clue])
        for clue in (numbers if clues is None else clues)
    ]


def layouts(position):
    rules = constraints(position)
    every = map(set, combinations(view(position)[1], position.mines))
    return [mines for mines in every if all(len(mines & near) == n for near, n in rules)]


def odds(position):
    fitting = layouts(position)
    return {p: sum(p in mines for mines in fitting) / len(fitting) for p in view(position)[1]}


def satisfiable(rules, fewest=0, most=10**9):
    """Whether mines can meet every (patches, count), numbering from `fewest` to `most` in all."""
    if most < 0 or any(not 0 <= count <= len(near) for near, count in rules):
        return False
    rules = [rule for rule in rules if rule[0]]
    if not rules:
        return fewest <= 0
    patch = min(min(rules, key=lambda rule: min(rule[1], len(rule[0]) - rule[1]))[0])
    return any(
        satisfiable(
            [(near - {patch}, count - (mined and patch in near)) for near, count in rules],
            fewest - mined,
            most - mined,
        )
        for mined in (0, 1)
    )


def proved_safe(position, patch, clues=None, total=True):
    rules = [*constraints(position, clues), ({patch}, 1)]
    if not total:
        return not satisfiable(rules)
    sea = set(view(position)[1]).difference(*(near for near, _ in rules))
    return not satisfiable(rules, position.mines - len(sea), position.mines)


def seen(rows, opened):
    """Return the position in which just these patches of a board are open."""
    width, height = len(rows[0]), len(rows)

    def sign(row, col):
        mines = sum(rows[r][c] == "*" for r, c in around(row, col, width, height))
        return str(mines) if (row, col) in opened else "H"

    lines = ["".join(sign(r, c) for c in range(width)) for r in range(height)]
    return Position.parse("\n".join([f"{width}x{height}x{''.join(rows).count('*')}", *lines]))


def scattered(seed, width, height, mines, share_open):
    """Return a random board's position, with some of its safe patches open at random."""
    chance = random.Random(seed)
    patches = [(r, c) for r in range(height) for c in range(width)]
    mined = set(chance.sample(patches, mines))
    rows = ["".join(".*"[(r, c) in mined] for c in range(width)) for r in range(height)]
    return seen(rows, {p for p in patches if p not in mined and chance.random() < share_open})


def forced_by_few(position, most_clues):
    """Return the safe patches that follow from looking at one clue, or two, at a time."""
    rules, safe, mined = constraints(position), set(), set()
    while True:
        rules = [(near - safe - mined, n - len(near & mined)) for near, n in rules]
        rules, before = [rule for rule in rules if rule[0]], len(safe) + len(mined)
        others = [(set(), 0), *rules] if most_clues == 2 else [(set(), 0)]
        for near, count in rules:
            for other, other_count in others:
                if (not other or near & other) and count - other_count == len(near - other):
                    mined |= near - other
                    safe |= other - near
            safe |= near if count == 0 else set()
        if len(safe) + len(mined) == before:
            return safe


def clears(rows, start, most_clues=None):
    """Whether logic clears a board: with so many clues at a time, or with any and the total."""
    opened, goal = {tuple(start)}, "".join(rows).count(".")
    while len(opened) < goal:
        position = seen(rows, opened)
        safe = forced_by_few(position, most_clues or 2)
        if not safe and most_clues is None:
            # Looking only at truly safe patches saves time, and proves nothing by itself.
            unmined = (p for p in view(position)[1] if rows[p[0]][p[1]] == ".")
            safe = set(islice((p for p in unmined if proved_safe(position, p)), 1))
        if not safe:
            return False
        opened |= safe
    return all(rows[row][col] == "." for row, col in opened)
