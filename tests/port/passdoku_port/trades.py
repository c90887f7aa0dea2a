"""Section 9.5: trades within one n×n that has extras or pieces, and mixing and mending."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from .base_grid import Trade, draw_partner, make, trade_columns, trade_rows, trade_symbols
from .box import Box
from .errors import GaveUp
from .grid import extras, plain
from .layout import Spot
from .stream import Stream

TRADES = ("rows", "columns", "symbols")


@dataclass
class Trader:
    box: Box
    grid: list[int]
    regions_of: Sequence[Sequence[int]]  # all but the diagonals
    heeded: Sequence[Sequence[int]]  # the diagonals, or none
    stream: Stream

    def repeats(self) -> int:
        return sum(self.box.n - len({self.grid[cell] for cell in cells}) for cells in self.heeded)

    def play_round(self) -> None:
        for name in TRADES:
            self._trade(name, self.stream.below(self.box.n**2))

    def play_mending_round(self) -> None:
        for name in TRADES:
            listed = []
            for cells in self.heeded:
                symbols = [self.grid[cell] for cell in cells]
                listed += [cell for cell in cells if symbols.count(self.grid[cell]) > 1]
            if listed:
                self._trade(name, listed[self.stream.below(len(listed))])

    def _trade(self, name: str, start: int) -> None:
        trade = self._draw(name, start)
        undo = {cell: self.grid[cell] for cell in trade}
        # Every region is full, so it stays free of repeats just if it gets what it gives.
        if self._by_region(trade) == self._by_region(undo):
            before = self.repeats()
            make(self.grid, trade)
            if self.repeats() > before:
                make(self.grid, undo)

    def _draw(self, name: str, start: int) -> Trade:
        box, stream = self.box, self.stream
        r, c = divmod(start, box.n)
        if name == "rows":
            return trade_rows(self.grid, box.n, r, draw_partner(r, box.h, stream), c)
        if name == "columns":
            return trade_columns(self.grid, box.n, c, draw_partner(c, box.w, stream), r)
        return trade_symbols(self.grid, self.regions_of, start, stream.below(box.n))

    def _by_region(self, trade: Trade) -> set[tuple[int, int]]:
        return {(region, trade[cell]) for cell in trade for region in self.regions_of[cell]}


def product(box: Box, spots: Sequence[Spot]) -> list[int]:
    h, w = box.h, box.w
    return [w * ((r + c // w + g // w) % h) + (r // h + c + g) % w for g, r, c in spots]


def diagonals(box: Box, variant: Set[str]) -> list[list[int]]:
    return [[r * box.n + c for _, r, c in spots] for spots in extras(box, variant & {"diagonal"})]


def mix_and_mend(box: Box, variant: Set[str], stream: Stream) -> list[int]:
    layout = plain(box).with_regions(extras(box, variant - {"diagonal"}))
    for _ in range(64):
        trader = Trader(box, product(box, layout.spots), layout.regions_of, [], stream)
        for _ in range(16 * box.n):
            trader.play_round()
        trader.heeded = diagonals(box, variant)
        for _ in range(16384):
            if not trader.repeats():
                break
            trader.play_round()
            trader.play_mending_round()
        if not trader.repeats():
            return trader.grid
    raise GaveUp("the diagonals could not be mended")
