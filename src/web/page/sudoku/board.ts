/** Shows a game, its clashes, and what a check or a hint points at. */

import type { Shape, Step } from "../../worker/protocol";
import { make, part } from "../dom";
import { askQuickly } from "../engine";
import { Grid, type Face } from "../grid";
import { filled, position, type Game } from "./game";
import { groundOf, linesOf } from "./lines";
import { symbolsOf, typeShare } from "./symbols";

export interface Lights {
  wrong?: number[];
  step?: Step;
}

export class Board {
  readonly grid = new Grid("sudoku", () => {
    this.draw();
  });
  private shape?: Shape;
  private symbols: readonly string[] = [];
  private clashes = new Set<number>();
  private lights: Lights = {};

  constructor(private game: Game) {}

  /** Returns the cells that clash, or nothing if another game has come meanwhile. */
  async show(game: Game): Promise<number[] | undefined> {
    [this.game, this.lights] = [game, {}];
    if (game.shape !== this.shape) this.lay(game.shape);
    if (symbolsOf(game).join() !== this.symbols.join()) this.grid.forget();
    this.symbols = symbolsOf(game);
    part("sudoku").style.setProperty("--type", String(typeShare(this.symbols)));
    this.draw();

    const { cells } = await askQuickly("clashes", ...position(game, filled(game)));
    if (game !== this.game) return;
    const redraw = cells.length > 0 || this.clashes.size > 0;
    this.clashes = new Set(cells);
    if (redraw) this.draw();
    return cells;
  }

  light(lights: Lights): void {
    this.lights = lights;
    this.draw();
    const first = lights.wrong?.[0] ?? lights.step?.changes[0]?.cell;
    if (first !== undefined) this.grid.reveal(first);
  }

  private lay(shape: Shape): void {
    [this.shape, this.clashes] = [shape, new Set()];
    const elements = this.grid.lay(shape);
    shape.cells.forEach((cell, index) => {
      const ground = groundOf(cell);
      if (ground) elements[index]?.style.setProperty("--ground", ground);
      if (cell.tags) elements[index]?.setAttribute("data-tags", cell.tags);
    });
    this.grid.draw(linesOf(shape));
    this.grid.element.style.setProperty("--across", String(Math.ceil(Math.sqrt(shape.size))));
  }

  private draw(): void {
    const { step, wrong } = this.lights;
    const lit = new Map<number, string>();
    for (const cell of step?.area ?? []) lit.set(cell, "area");
    for (const cell of step?.pattern ?? []) lit.set(cell, "pattern");
    for (const { cell } of step?.changes ?? []) lit.set(cell, "target");
    for (const cell of wrong ?? []) lit.set(cell, "wrong");
    const cells = filled(this.game);
    this.grid.show((cell) => this.faceOf(cell, cells, lit.get(cell)));
  }

  private faceOf(cell: number, cells: number[], light = ""): Face {
    const { shape, clues } = this.game;
    const symbol = cells[cell] ?? 0;
    const step = light === "target" && !this.lights.step?.places ? this.lights.step : undefined;
    const struck = step?.changes.find((change) => change.cell === cell)?.symbols ?? [];
    const marks = symbol ? [] : [...new Set([...(this.game.marks[cell] ?? []), ...struck])];
    const name = (each: number): string => this.symbols[each - 1] ?? "";
    const clashes = symbol > 0 && this.clashes.has(cell);
    const about = shape.cells[cell];

    const looks = [
      clues[cell] ? "clue" : symbol && "entry",
      about && groundOf(about) && "shaded",
      symbol && symbol === cells[this.grid.selected] && "alike",
      clashes && "clash",
      light,
    ];
    const words = [
      about?.name.replace(/^g(\d+)/, "grid $1 ").replace(/r(\d+)c/, "row $1 column "),
      symbol ? `${clues[cell] ? "clue " : ""}${name(symbol)}` : "empty",
      marks.length && `marks ${marks.map(name).join(" ")}`,
      struck.length && `strike ${struck.map(name).join(" ")}`,
      about?.tags && `region ${about.tags}`,
      clashes && "clashes",
      light === "wrong" ? "wrong" : light && light !== "area" && "in the hint",
    ];
    return {
      look: looks.filter(Boolean).join(" "),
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
