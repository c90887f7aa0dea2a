/** Puts symbols and pencil marks into cells, from the keyboard or the palette. */

import { onClick, part } from "../dom";
import type { Grid } from "../grid";
import type { Timeline } from "../timeline";
import { withMarkToggled, withSymbol, type Game } from "./game";
import { symbolsOf } from "./symbols";

const SECOND_DIGIT = 1200; // ms in which it may follow the first

export class SymbolInput {
  private pencil = false;
  /** A digit that may turn out to be the first of two. */
  private first?: { digit: string; cell: number; time: number; before: Game; after: Game };

  constructor(
    private readonly games: Timeline<Game>,
    private readonly grid: Grid,
  ) {
    games.onOpen(() => this.setPencil(false));
    onClick("pencil", () => this.setPencil(!this.pencil));
    onClick("erase", () => {
      this.put(grid.selected, 0);
    });
    grid.element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.type(event))
        event.preventDefault();
    });
  }

  readonly put = (cell: number, symbol: number): void => {
    const write = this.pencil && symbol ? withMarkToggled : withSymbol;
    this.games.push(write(this.games.now, cell, symbol));
  };

  private setPencil(pencil: boolean): void {
    this.pencil = pencil;
    part("pencil").setAttribute("aria-pressed", String(pencil));
  }

  /** Returns whether the key means anything here. */
  private type({ key, timeStamp }: KeyboardEvent): boolean {
    const symbols = symbolsOf(this.games.now);
    const named = symbols.includes(key)
      ? key
      : symbols.find((s) => s.toLowerCase() === key.toLowerCase());
    const symbol = symbols.indexOf(named ?? "") + 1;
    if (key === " ") this.setPencil(!this.pencil);
    else if (/^\d$/.test(key) && (!symbol || symbols.at(-1) === String(symbols.length)))
      this.typeDigit(key, timeStamp);
    else if (symbol || ["Backspace", "Delete", "."].includes(key))
      this.put(this.grid.selected, symbol);
    else return false;
    return true;
  }

  private typeDigit(digit: string, time: number): void {
    const { first, games } = this;
    const [cell, before] = [this.grid.selected, games.now];
    const pair = Number(`${first?.digit ?? ""}${digit}`);
    const follows =
      first?.cell === cell && first.after === before && time - first.time < SECOND_DIGIT;
    delete this.first;
    if (follows && pair > 9 && pair <= before.layout.size) {
      if (first.before !== before) games.undo();
      this.put(cell, pair);
    } else if (Number(digit) <= before.layout.size) {
      this.put(cell, Number(digit));
      this.first = { digit, cell, time, before, after: games.now };
    }
  }
}
