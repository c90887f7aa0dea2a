/** Shows a walk and the jumps that are open to it. */

import type { NextJumps } from "../../worker/tour";
import { make } from "../dom";
import { Grid, type CellDisplay } from "../grid";
import { counted } from "../words";
import { isDark, pathsOf, type Walk } from "./walk";

function displayOf(walk: Walk, { jumps }: NextJumps, square: number, move = 0): CellDisplay {
  const { route, finished, names } = walk;
  const jump = jumps.find((each) => each.square === square);
  const best = jump && jump === jumps[0];
  const isHead = move > 0 && move === route.length;
  const dropped = finished?.dropped.includes(square);
  const classes = [
    isDark(walk, square) && "dark",
    move && "visited",
    move === 1 && "start",
    isHead && "head",
    finished && move > finished.kept && "added",
    dropped && "dropped",
    jump && "jump",
    best && "best",
  ];
  const words = [
    names[square],
    move && `move ${move}`,
    isHead && "the knight is here",
    dropped && "your move here was taken back",
    jump && `legal, ${counted(jump.onward, "onward move")}`,
    best && "Warnsdorff's choice",
  ];
  const number = move || jump?.onward;
  return {
    className: classes.filter(Boolean).join(" "),
    label: words.filter(Boolean).join(", "),
    content: () => (number === undefined ? [] : [make("span", "token", String(number))]),
  };
}

export class Board {
  readonly grid = new Grid("tour", () => {
    this.redraw?.();
  });
  private names?: readonly string[];
  private redraw?: () => void;

  show(walk: Walk, nextJumps: NextJumps): void {
    const { rows, columns, names } = walk;
    if (names !== this.names) {
      const cells = names.map((_, i) => ({ row: Math.floor(i / columns), column: i % columns }));
      for (const [square, cell] of this.grid.layOut({ rows, columns, cells }).entries())
        cell.dataset.name = names[square];
      this.grid.element.style.setProperty(
        "--type",
        String(names.length < 100 ? 0.3 : names.length < 1000 ? 0.26 : 0.22),
      );
    }
    const moves = new Map(walk.route.map((square, i) => [square, i + 1]));
    this.names = names;
    this.redraw = (): void => {
      this.grid.show((square) => displayOf(walk, nextJumps, square, moves.get(square)));
    };
    this.redraw();
    this.grid.draw(pathsOf(walk, nextJumps.closes));
  }
}
