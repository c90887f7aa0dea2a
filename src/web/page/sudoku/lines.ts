/** The lines of a layout as paths, in which a cell is 100 units wide. */

import type { Cell, Layout } from "../../worker/layout";

export interface Lines extends Record<string, string> {
  diagonal: string;
  thin: string;
  thick: string;
}

export function linesOf(layout: Layout): Lines {
  const key = (row: number, column: number): number => row * (layout.columns + 1) + column;
  const cells = new Map(layout.cells.map((cell) => [key(cell.row, cell.column), cell]));
  const lines = { diagonal: "", thin: "", thick: "" };
  const weight = (cell: Cell, other?: Cell): "thin" | "thick" =>
    other?.tile === cell.tile ? "thin" : "thick";

  for (const cell of layout.cells) {
    const { row, column } = cell;
    const [x, y] = [100 * column, 100 * row];
    lines[weight(cell, cells.get(key(row - 1, column)))] += `M${x} ${y}h100`;
    lines[weight(cell, cells.get(key(row, column - 1)))] += `M${x} ${y}v100`;
    if (!cells.has(key(row + 1, column))) lines.thick += `M${x} ${y + 100}h100`;
    if (!cells.has(key(row, column + 1))) lines.thick += `M${x + 100} ${y}v100`;
    if (cell.falling) lines.diagonal += `M${x} ${y}l100 100`;
    if (cell.rising) lines.diagonal += `M${x} ${y + 100}l100 -100`;
  }
  return lines;
}

/** Nothing for plain paper. */
export function backgroundOf({ background }: Cell): string | undefined {
  return background === 0xffffff ? undefined : `#${background.toString(16).padStart(6, "0")}`;
}
