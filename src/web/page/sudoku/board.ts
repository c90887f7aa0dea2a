/** Shows a game, its clashes, and what a check or a hint points at. */

import type { Step } from "passdoku";
import type { Layout } from "../../worker/layout";
import { make, part } from "../dom";
import { askQuickly } from "../engine";
import { Grid, type CellDisplay } from "../grid";
import { filled, positionOf, type Game } from "./game";
import { backgroundOf, linesOf } from "./lines";
import { symbolsOf, typeShare } from "./symbols";

export interface Highlights {
  wrong?: number[];
  step?: Step;
  /** The cells of the regions that the step speaks of. */
  area?: number[];
}

function targetsOf(step?: Step): number[] {
  return step ? [...step.placements, ...step.eliminations].map(({ cell }) => cell) : [];
}

function patternOf(step?: Step): number[] {
  return step ? [...step.cells, ...step.others, ...step.links.map(({ cell }) => cell)] : [];
}

export class Board {
  readonly grid = new Grid("sudoku", () => {
    this.draw();
  });
  private layout?: Layout;
  private symbols: readonly string[] = [];
  private clashes = new Set<number>();
  private highlights: Highlights = {};

  constructor(private game: Game) {}

  /** Returns the cells that clash, or nothing if another game has come meanwhile. */
  async show(game: Game): Promise<readonly number[] | undefined> {
    [this.game, this.highlights] = [game, {}];
    if (game.layout !== this.layout) this.layOut(game.layout);
    if (symbolsOf(game).join() !== this.symbols.join()) this.grid.forget();
    this.symbols = symbolsOf(game);
    part("sudoku").style.setProperty("--type", String(typeShare(this.symbols)));
    this.draw();

    const cells = await askQuickly("clashes", positionOf(game, filled(game)));
    if (game !== this.game) return;
    const redraw = cells.length > 0 || this.clashes.size > 0;
    this.clashes = new Set(cells);
    if (redraw) this.draw();
    return cells;
  }

  highlight(highlights: Highlights): void {
    this.highlights = highlights;
    this.draw();
    const first = highlights.wrong?.[0] ?? targetsOf(highlights.step)[0];
    if (first !== undefined) this.grid.reveal(first);
  }

  private layOut(layout: Layout): void {
    [this.layout, this.clashes] = [layout, new Set()];
    const elements = this.grid.layOut(layout);
    layout.cells.forEach((cell, index) => {
      const background = backgroundOf(cell);
      if (background) elements[index]?.style.setProperty("--background", background);
      if (cell.tags) elements[index]?.setAttribute("data-tags", cell.tags);
    });
    this.grid.draw(linesOf(layout));
    this.grid.element.style.setProperty("--across", String(Math.ceil(Math.sqrt(layout.size))));
  }

  private draw(): void {
    const { step, area = [], wrong = [] } = this.highlights;
    const highlighted = new Map<number, string>();
    for (const cell of area) highlighted.set(cell, "area");
    for (const cell of patternOf(step)) highlighted.set(cell, "pattern");
    for (const cell of targetsOf(step)) highlighted.set(cell, "target");
    for (const cell of wrong) highlighted.set(cell, "wrong");
    const cells = filled(this.game);
    this.grid.show((cell) => this.displayOf(cell, cells, highlighted.get(cell)));
  }

  private displayOf(cell: number, cells: number[], highlight = ""): CellDisplay {
    const { layout, clues } = this.game;
    const symbol = cells[cell] ?? 0;
    const eliminations = highlight === "target" ? (this.highlights.step?.eliminations ?? []) : [];
    const struck = eliminations.filter((each) => each.cell === cell).map((each) => each.symbol);
    const marks = symbol ? [] : [...new Set([...(this.game.marks[cell] ?? []), ...struck])];
    const name = (each: number): string => this.symbols[each - 1] ?? "";
    const clashes = symbol > 0 && this.clashes.has(cell);
    const about = layout.cells[cell];

    const classes = [
      clues[cell] ? "clue" : symbol && "entry",
      about && backgroundOf(about) && "shaded",
      symbol && symbol === cells[this.grid.selected] && "alike",
      clashes && "clash",
      highlight,
    ];
    const words = [
      about?.name.replace(/^g(\d+)/, "grid $1 ").replace(/r(\d+)c/, "row $1 column "),
      symbol ? `${clues[cell] ? "clue " : ""}${name(symbol)}` : "empty",
      marks.length && `marks ${marks.map(name).join(" ")}`,
      struck.length && `strike ${struck.map(name).join(" ")}`,
      about?.tags && `region ${about.tags}`,
      clashes && "clashes",
      highlight === "wrong" ? "wrong" : highlight && highlight !== "area" && "in the hint",
    ];
    return {
      className: classes.filter(Boolean).join(" "),
      label: words.filter(Boolean).join(", "),
      content: () => (symbol ? [name(symbol)] : marks.length ? [this.marksOf(marks, struck)] : []),
    };
  }

  /** Up to 16 symbols, each has its own place. More are a line of text, which is far quicker. */
  private marksOf(marks: number[], struck: number[]): HTMLElement {
    const across = Math.ceil(Math.sqrt(this.symbols.length));
    const name = (mark: number): string => this.symbols[mark - 1] ?? "";
    if (across > 4) {
      const kept = marks.filter((mark) => !struck.includes(mark)).map(name);
      const text = make("span", "", kept.join(" "), " ", make("s", "", struck.map(name).join(" ")));
      text.style.fontSize = `${Math.min(1, 2.8 / Math.sqrt(marks.length))}em`;
      return make("span", "marks", text);
    }
    const shown = marks.map((mark) => {
      const element = make(struck.includes(mark) ? "s" : "span", "", name(mark));
      element.style.gridArea = `${Math.ceil(mark / across)} / ${((mark - 1) % across) + 1}`;
      return element;
    });
    return make("span", "marks placed", ...shown);
  }
}
