"""Transformations as docs/solving.md words them, with no code of the product's."""

from itertools import permutations, product

from .samples import rows_of


def flat(rows):
    return [symbol for row in rows for symbol in row]


def transposed(grid):
    return flat(zip(*rows_of(grid)))


def with_rows(grid, order):
    rows = rows_of(grid)
    return flat(rows[row] for row in order)


def with_columns(grid, order):
    return transposed(with_rows(transposed(grid), order))


def relabelled(grid, labels):
    return [symbol and labels[symbol - 1] for symbol in grid]


def random_order(random, chutes, width):
    outer = random.sample(range(chutes), chutes)
    return [chute * width + line for chute in outer for line in random.sample(range(width), width)]


def disguised(grid, h, w, random):
    if h == w and random.random() < 0.5:
        grid = transposed(grid)
    grid = with_columns(with_rows(grid, random_order(random, w, h)), random_order(random, h, w))
    return relabelled(grid, random.sample(range(1, h * w + 1), h * w))


def least_of_four(grid):
    """The canonical form of a 4x4, from all 128 ways to move it."""
    orders = [order for order in permutations(range(4)) if order[0] // 2 == order[1] // 2]
    forms = []
    for turned, rows, columns in product([grid, transposed(grid)], orders, orders):
        moved, labels = with_columns(with_rows(turned, rows), columns), {0: 0}
        forms.append([labels.setdefault(symbol, len(labels)) for symbol in moved])
    return min(forms)
