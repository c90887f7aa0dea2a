"""Section 12.2: the rules of each tier."""

from functools import partial

from .. import rules as plain
from . import rules

# Cheap rules come first, which changes only the time taken. A rule that a later tier widens is
# listed again there.
_EASY: tuple[rules.Rule, ...] = (
    plain.naked_single,
    rules.pair,
    plain.hidden_single,
    partial(rules.sums, most_open=2),
    partial(rules.sandwich, in_any_case=False, outside_fits=False),
)
_MEDIUM: tuple[rules.Rule, ...] = (
    *_EASY,
    rules.combination,
    partial(rules.sums, most_open=3),
    partial(rules.sandwich, in_any_case=True, outside_fits=False),
    rules.locked_symbol,
    plain.locked_candidates,
)
_HARD: tuple[rules.Rule, ...] = (
    *_MEDIUM,
    partial(rules.innies_and_outies, most_open=2),
    partial(rules.clash, most_places=2),
    plain.naked_subset,
    plain.hidden_subset,
)
_EXPERT: tuple[rules.Rule, ...] = (
    *_HARD,
    partial(rules.sums, most_open=4),
    partial(rules.innies_and_outies, most_open=4),
    partial(rules.sandwich, in_any_case=True, outside_fits=True),
    rules.blocked_pair,
    partial(rules.clash, most_places=4),
    plain.wing,
    plain.fish,
)
RULES = {"easy": _EASY, "medium": _MEDIUM, "hard": _HARD, "expert": _EXPERT}


def rules_for(difficulty: str | None) -> tuple[rules.Rule, ...]:
    """What section 12 calls "the rules"."""
    return RULES["expert" if difficulty == "extreme" else difficulty or "medium"]
