/** The command's JSON, taken apart by the browser. The library then checks what it means. */

import { isNumbers, members } from "../untrusted";

/** The first object of a list, or of several that each start a line. */
export function parseJson(text: string): { object: Record<string, unknown>; count: number } {
  const objects = text.trim().split(/^(?=\{)/m);
  for (const [part, count] of [
    [text, 1],
    [objects[0] ?? "", objects.length],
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
  const clueOf = (cell: unknown): number => (Number(cell) === -1 ? 0 : Number(cell ?? 0));
  const cells = Array.isArray(puzzle) ? puzzle.flat().map(clueOf) : null;
  if (!isNumbers(cells, 64))
    throw new Error('its "puzzle" must be a list of numbers, with 0 for empty');
  return cells;
}

/** From a member, or else from the recipe. */
function stated(object: Record<string, unknown>, name: string): string | undefined {
  const member = object[name];
  if (member) return typeof member === "string" ? member : JSON.stringify(member);
  return new RegExp(` ${name}=(\\S+)`).exec(String(object.recipe))?.[1];
}

/** Plain text for an object whose symbols or variant only the library can make out. */
export function textOfJson(object: Record<string, unknown>, chosen: string): string | undefined {
  const { puzzle, regions } = object;
  const variant = stated(object, "variant") ?? chosen;
  if (regions) return;
  if (stated(object, "layout")) throw new Error('a layout of its own needs its "regions"');
  if (!variant && typeof puzzle !== "string") return;
  const cells = typeof puzzle === "string" ? puzzle : cellsOfJson(object).join();
  return `# variant: ${variant}\n# box: ${stated(object, "box") ?? ""}\n${cells}`;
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
  const { regions, cells: names } = object;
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
  const box = /(\d\d?)x(\d\d?)/.exec(stated(object, "box") ?? "");
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows) rows--;
  return Uint8Array.from(box ? box.slice(1).map(Number) : [rows, size / rows]);
}
