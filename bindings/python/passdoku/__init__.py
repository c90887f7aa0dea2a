"""Sudokus and knight's tours from a passphrase.

    key = passdoku.key("tea for two", salt="my book")
    puzzle = passdoku.generate(key, variant="killer", difficulty="hard", number=1)
    puzzle.clues, puzzle.solution, puzzle.mask, puzzle.recipe
    passdoku.read(".1.....3...2.4..").grade()

The same passphrase and options give the same puzzle on every machine and in every release.
Cells count from 0, row by row. Symbols count from 1, and 0 is an empty cell.

Long work releases the GIL, and Ctrl+C stops it. All objects are immutable, so threads may share
them. A value that is refused raises a subclass of Error, and a wrong type raises TypeError.

keystream, encrypt and decrypt belong to an EXPERIMENTAL toy cipher, which is not for real secrets.
"""

from . import _native
from ._cipher import decrypt, encrypt, keystream
from ._errors import (
    BadArgumentError,
    CannotDrawError,
    DamagedError,
    Error,
    ExperimentalWarning,
    KeyWarning,
    LossWarning,
    NoMemoryError,
    NotFoundError,
    NoTourError,
    TooCostlyError,
    WrongPassphraseError,
)
from ._generate import Symmetry, generate, generate_many
from ._key import Key, key
from ._puzzle import Format, Puzzle
from ._puzzles import Puzzles
from ._read import read, read_all
from ._records import Candidate, Constraint, Grade, Link, Step, Tier, TourVerdict, Verdict
from ._tour import Tour, read_tour, tour
from ._vectors import verify_vectors

__version__: str = _native.VERSION

__all__ = [
    "BadArgumentError",
    "Candidate",
    "CannotDrawError",
    "Constraint",
    "DamagedError",
    "Error",
    "ExperimentalWarning",
    "Grade",
    "Key",
    "KeyWarning",
    "Link",
    "LossWarning",
    "NoMemoryError",
    "NoTourError",
    "NotFoundError",
    "Puzzle",
    "Puzzles",
    "Step",
    "TooCostlyError",
    "Tour",
    "TourVerdict",
    "Verdict",
    "WrongPassphraseError",
    "decrypt",
    "encrypt",
    "generate",
    "generate_many",
    "key",
    "keystream",
    "read",
    "read_all",
    "read_tour",
    "tour",
    "verify_vectors",
]

# Pickles and tracebacks then have the public names, which stay when the modules change.
for _name in __all__:
    globals()[_name].__module__ = __name__

__all__ += ["Format", "Symmetry", "Tier"]  # the types of options, for annotations
