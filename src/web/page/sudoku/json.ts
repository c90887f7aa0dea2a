/** The command's JSON, taken apart by the browser. The library then checks what it means. */

import { isNumbers, members } from "../storage";

/** The first object of a text that has one a line, one in all, or a list of them. */
export function parseJson(text: string): { object: Record<string, unknown>; count: number } {
  const lines = text.split("\n").filter((line) => line.trim());
  for (const [part, count] of [
    [text, 1],
    [lines[0] ?? "", lines.length],
  ] as const) {
    try {
      const value: unknown = JSON.parse(part);
      return Array.isArray(value)
        ? { object: members(value[0]), count: value.length }
        : { object: members(value), count };
    } catch {
      continue;
    }
  }
  throw new Error("it starts like JSON, but is not valid JSON");
}

export function cellsOfJson({ puzzle }: Record<string, unknown>): number[] {
  const cells = Array.isArray(puzzle) ? puzzle.flat().map((cell) => Number(cell ?? 0)) : null;
  if (!isNumbers(cells, 64))
    throw new Error('its "puzzle" must be a list of numbers, with 0 for empty');
  return cells;
}

function spotOf(name: unknown): number[] {
  const [, layer = "1", ...place] = /^(?:g(\d+))?r(\d+)c(\d+)$/i.exec(String(name)) ?? [];
  const spot = [layer, ...place].map((ordinal) => Number(ordinal) - 1);
  if (spot.length < 3 || !isNumbers(spot, 127))
    throw new Error('its "regions" must list cells that it has');
  return spot;
}

/** In the form of shape.h. */
export function layoutOfJson(object: Record<string, unknown>, cells: number): Uint8Array {
  const { regions, cells: names, box, recipe } = object;
  const size = Number(object.size ?? Math.sqrt(cells));
  if (!Number.isInteger(size) || size < 4 || size > 64)
    throw new Error(`no sudoku has that size, or ${cells} cells`);
  if (Array.isArray(regions)) {
    const nameOf = (cell: unknown): unknown => {
      if (typeof cell !== "number") return cell;
      return Array.isArray(names)
        ? names[cell]
        : `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    };
    const spots = regions.map((region) =>
      (Array.isArray(region) ? region : []).slice(0, 65).map(nameOf).map(spotOf),
    );
    return Uint8Array.from([
      1,
      size,
      ...spots.flatMap((region) => [region.length, ...region.flat()]),
    ]);
  }
  if (object.variant || /variant=|layout=/.test(String(recipe)))
    throw new Error('a variant needs its "regions"');
  const stated = /(\d\d?)x(\d\d?)/.exec(String(box ?? recipe));
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows) rows--;
  return Uint8Array.from(stated ? stated.slice(1).map(Number) : [rows, size / rows]);
}
