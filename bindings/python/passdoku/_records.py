"""Results as plain data. dataclasses.asdict() makes each of them ready for json.dumps()."""

from dataclasses import dataclass
from typing import Any, Literal, Optional

Tier = Literal["easy", "medium", "hard", "expert", "extreme"]


@dataclass(frozen=True)
class Verdict:
    """How many solutions a puzzle has, and why. It is true only if there is exactly one."""

    verdict: Literal["none", "unique", "multiple"]
    reason: str

    def __bool__(self) -> bool:
        return self.verdict == "unique"


@dataclass(frozen=True)
class TourVerdict:
    """Whether a route is a tour, and if not, why. It is true only if it is one."""

    valid: bool
    reason: Optional[str]

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Grade:
    """How hard a puzzle is. Tiers never change, but ratings may improve between releases.

    rating     of the hardest step, on Sudoku Explainer's scale
    tier       the lowest whose rules solve the puzzle
    technique  of the hardest step; None if the grid is full, or is not finished
    finished   whether the techniques fill every cell; if not, the rating is a lower bound
    """

    rating: float
    tier: Tier
    technique: Optional[str]
    finished: bool


@dataclass(frozen=True)
class Constraint:
    """A rule besides the regions, such as a "cage" with its sum, a "thermo", or "antiknight"."""

    kind: str
    cells: tuple[int, ...] = ()
    sum: Optional[int] = None


@dataclass(frozen=True)
class Candidate:
    """A symbol, from 1, in a cell, from 0."""

    cell: int
    symbol: int


@dataclass(frozen=True)
class Link:
    """One claim of a chain: that a cell has a symbol, or if `holds` is false, that it has not.

    from_ has the indexes of the links that it follows from, or none if it is assumed. It may
    follow by way of a region or a constraint.
    """

    cell: int
    symbol: int
    holds: bool
    from_: tuple[int, ...]
    region: Optional[int]
    constraint: Optional[Constraint]


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction, as a person would make it. str(step) is its text.

    technique, tier, rating  such as "naked pair", "hard" and 3.0
    text                     why it holds and what follows, in sentences
    placements               the cells that it fills. Their symbols also leave the candidates of
                             the cells that they see, which the eliminations do not repeat.
    eliminations             the candidates that it strikes
    cells, regions, symbols  its pattern; a region is an index into Puzzle.regions
    others, covers           further cells and regions, such as fins and a fish's cover lines
    links                    the claims of a chain
    constraints              those on which it rests
    """

    technique: str
    tier: Tier
    rating: float
    text: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    cells: tuple[int, ...]
    regions: tuple[int, ...]
    symbols: tuple[int, ...]
    others: tuple[int, ...]
    covers: tuple[int, ...]
    links: tuple[Link, ...]
    constraints: tuple[Constraint, ...]

    def __repr__(self) -> str:
        return f"<Step {self.technique} ({self.rating}): {self.text}>"

    def __str__(self) -> str:
        return self.text


# ---- From the library's JSON ----


def constraint_of(json: dict[str, Any]) -> Constraint:
    return Constraint(json["kind"], tuple(json.get("cells", ())), json.get("sum"))


def link_of(json: dict[str, Any]) -> Link:
    constraint = constraint_of(json["constraint"]) if "constraint" in json else None
    premises = tuple(json["from"])
    return Link(
        json["cell"], json["symbol"], json["holds"], premises, json.get("region"), constraint
    )


def step_of(json: dict[str, Any]) -> Step:
    return Step(
        technique=json["technique"],
        tier=json["tier"],
        rating=json["rating"],
        text=json["text"],
        placements=tuple(Candidate(**each) for each in json["placements"]),
        eliminations=tuple(Candidate(**each) for each in json["eliminations"]),
        cells=tuple(json["cells"]),
        regions=tuple(json["regions"]),
        symbols=tuple(json["symbols"]),
        others=tuple(json["others"]),
        covers=tuple(json["covers"]),
        links=tuple(map(link_of, json["links"])),
        constraints=tuple(map(constraint_of, json.get("constraints", ()))),
    )
