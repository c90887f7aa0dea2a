/**
 * A layout on its way to the page and back. It travels as the hex of these bytes: the rows and
 * columns of its box; then, unless it is plain, each region as its number of cells and their layers,
 * rows and columns. Stored games have that hex, so its form must stay.
 */

import * as passdoku from "passdoku";
import { Refusal } from "./reports";

export type Cell = passdoku.CellLook & { name: string };

/** All that the page needs to draw it. */
export interface Layout {
  hex: string;
  size: number;
  /** Whether a reader of bare cells would take it for what it is. */
  usual: boolean;
  rules: string;
  rows: number;
  columns: number;
  cells: Cell[];
}

function regionBytes({ regions, places }: passdoku.Layout): number[] {
  const spelled = places.map(({ layer, row, column }) => [layer, row, column]);
  return regions.flatMap((cells) => [
    cells.length,
    ...cells.flatMap((cell) => spelled[cell] ?? []),
  ]);
}

function hexOf(layout: passdoku.Layout): string {
  const rest = layout.isPlain ? [] : regionBytes(layout);
  const bytes = [...layout.box.split("x").map(Number), ...rest];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function parse(hex: string): Promise<passdoku.Layout> {
  const bytes = (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16) || 0).values();
  const next = (): number => {
    const { value } = bytes.next();
    if (value === undefined) throw new Refusal("its layout is cut short");
    return value;
  };
  const [rows, columns] = [next(), next()];
  const place = (): passdoku.Place => ({ layer: next(), row: next(), column: next() });
  const regions = Array.from(bytes, (length) => Array.from({ length }, place));
  return passdoku.layoutOf(
    regions.length ? { size: rows * columns, regions } : { box: `${rows}x${columns}` },
  );
}

let last: { hex: string; layout: passdoku.Layout } | undefined;

/** The last one is kept, since it comes again with every key that is pressed. */
export async function layoutOfHex(hex: string): Promise<passdoku.Layout> {
  if (last?.hex !== hex) last = { hex, layout: await parse(hex) };
  return last.layout;
}

export async function described(layout: passdoku.Layout): Promise<Layout> {
  const { size, box, variant, names } = layout;
  const { cells, ...look } = layout.look();
  return {
    ...look,
    hex: hexOf(layout),
    size,
    usual: variant === "" && box === (await passdoku.layoutOf({ size })).box,
    cells: cells.map((cell, i) => ({ name: names[i] ?? "", ...cell })),
  };
}
