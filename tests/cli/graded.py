"""Puzzles of each tier, for the tests of explain and grade."""

from .program import run
from .samples import lines, objects

GRADED = {
    "91..4..7.....18..6.......5..324...8....2.15..5.9...4.....8...4...4..5...8.5...61.": (
        "1.2 easy hidden single"
    ),
    ".15.3....9..1..6...3..7........2...9..9...42..8....1...7..4....45.369.....87...1.": (
        "2.3 medium naked single"
    ),
    "...4.9...51...82..4..2......28.7.4..9..8..6....1.3...9.4......22.......5...6..13.": (
        "3.0 hard naked pair"
    ),
    "..47..16.....4...8......9..9....7.....31.....21..5..9....87...23....4...1....6389": (
        "4.2 expert XY-wing"
    ),
    # Its skyscraper raises the tier, but not the number.
    ".......6.5..4.........6.1.4...5.7.3.94........7.28.5.13...5..87.....1..34.8..6...": (
        "4.0 extreme hidden triple"
    ),
    ".1..2...7....6......9..7..5...3.1.74...2......3......92.6.4..9.18...5....43....6.": (
        "5.6 extreme BUG type 1"
    ),
    "8..7....61...8...9.....23.4..92......1..7..6.3....68...5..6.......5.1.....28..4..": (
        "8.9 extreme dynamic forcing chain"
    ),
}
EASY, MEDIUM, HARD, EXPERT, *_, FORCING = GRADED

# Arto Inkala's of 2012, which needs suppositions within suppositions.
BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def answers(command, *puzzles, status=0, options=()):
    """The lines that a command prints for these puzzles."""
    result = run(command, *options, stdin=lines(*puzzles))
    assert (result.status, result.remarks) == (status, [])
    return result.out.decode().splitlines()


def json_answers(command, *puzzles, status=0, options=()):
    shown = answers(command, *puzzles, status=status, options=("--format=json", *options))
    return objects("\n".join(shown))
