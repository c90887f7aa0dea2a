/** A layout is cells, and regions in which no symbol may repeat. */

import {
  data,
  exclude,
  integer,
  ints,
  isGiven,
  list,
  members,
  MOST_INT,
  options,
  OURS,
  positive,
  refuseNew,
  text,
  words,
  type Convert,
  type Data,
} from "./arguments.js";
import { call, loadAndCall, type Answer, type Arguments } from "./library.js";

/** Where a cell lies, counted from 0. Only a stack of grids has layers. */
export interface Place {
  readonly layer: number;
  readonly row: number;
  readonly column: number;
}

export interface BoxOptions {
  /** The number of symbols, from 4 to 64, in the squarest box. */
  size?: number | undefined;
  /** The rows and columns of a box, such as "2x3". */
  box?: string | undefined;
}

export interface ShapeOptions extends BoxOptions {
  /** Such as "killer", "diagonal,jigsaw" or `["thermo", "antiknight"]`. */
  variant?: string | readonly string[] | undefined;
  /** Regions of your own: a `Layout`, or a file with a map of letters or JSON. */
  layout?: Layout | Data | undefined;
}

export interface RegionOptions {
  /** The number of symbols. */
  size: number;
  regions: readonly (readonly Place[])[];
}

export interface CellLook {
  /** In the picture, where layers lie side by side. */
  readonly row: number;
  readonly column: number;
  /** A thick border parts neighbours that differ in this. */
  readonly tile: number;
  /** 0xRRGGBB, on white paper. */
  readonly background: number;
  /** Whether the line of a diagonal crosses it. */
  readonly falling: boolean;
  readonly rising: boolean;
  /** Small letters, such as "a c", for regions that nothing else shows. */
  readonly tags: string;
}

/** All that it takes to draw a layout. */
export interface Look {
  readonly rows: number;
  readonly columns: number;
  /** The sentences that explain the picture. A plain sudoku has none. */
  readonly rules: string;
  readonly cells: readonly CellLook[];
}

/** @internal */
export interface LayoutReply {
  layout: Pick<Layout, "size" | "box" | "variant" | "isPlain">;
}

/** Its cells count from 0, layer by layer and row by row. */
export class Layout {
  /** The number of symbols. */
  declare readonly size: number;
  /** Such as "2x3". */
  declare readonly box: string;
  /** Such as "diagonal,jigsaw". It is "" if there is none, and null if no name fits. */
  declare readonly variant: string | null;
  /** Whether its box alone makes it: rows, columns and boxes, in this order. */
  declare readonly isPlain: boolean;
  readonly #packed: Uint8Array;
  #names?: readonly string[];
  #places?: readonly Place[];
  #regions?: readonly (readonly number[])[];

  private constructor(token: symbol, answer: Answer<LayoutReply>) {
    refuseNew(token, "a Layout comes from layoutOf()");
    const [{ layout }, packed] = answer;
    this.#packed = packed;
    Object.freeze(Object.assign(this, layout));
  }

  /** @internal */
  static of(answer: Answer<LayoutReply>): Layout {
    return new Layout(OURS, answer);
  }

  /** @internal */
  static convert(value: unknown, name: string): Arguments {
    return value instanceof Layout ? { layout: value.#packed } : { layoutFile: data(value, name) };
  }

  /** Of each cell, such as "r4c7". */
  get names(): readonly string[] {
    return (this.#names ??= this.#ask<{ names: string[] }>("names").names);
  }

  /** Of each cell. */
  get places(): readonly Place[] {
    return (this.#places ??= this.#ask<{ places: Place[] }>("places").places);
  }

  /** The cells of each region. */
  get regions(): readonly (readonly number[])[] {
    return (this.#regions ??= this.#ask<{ regions: number[][] }>("regions").regions);
  }

  look(): Look {
    return this.#ask<Look>("look");
  }

  #ask<Reply>(name: string): Readonly<Reply> {
    return call<Reply>(name, { layout: this.#packed })[0];
  }
}

/** @internal */
export const BOX = { size: positive, box: text };

/** @internal */
export const SHAPE: Record<string, Convert> = {
  ...BOX,
  variant: (value, name) => words(value, name) || undefined,
  layout: (value, name) => Layout.convert(value, name),
};

/**
 * Converts options by a table that has those of a shape.
 * @internal
 */
export function shapeOptions(given: ShapeOptions, table: Record<string, Convert>): Arguments {
  const values = options(given, table);
  exclude(given, "layout", ["box"]);
  return values;
}

function coordinates(place: unknown): number[] {
  const given = members(place, "a place");
  return ["layer", "row", "column"].map((axis) => integer(given[axis], axis, 0, MOST_INT));
}

function regions(value: unknown, name: string): Arguments {
  const lists = list(value, name).map((region) => list(region, "a region"));
  return {
    counts: ints(lists.map((places) => places.length)),
    places: ints(lists.flat().flatMap(coordinates)),
  };
}

/**
 * The layout of a box and variants, of a layout file, or of regions of places. It is a plain 9×9 by
 * default. A jigsaw has boxes here, since its pieces come with a puzzle.
 */
export async function layoutOf(shape: ShapeOptions | RegionOptions = {}): Promise<Layout> {
  return Layout.of(
    await (isGiven(members(shape, "options", SHAPE).regions)
      ? loadAndCall("layoutOfRegions", options(shape, { size: positive, regions }))
      : loadAndCall("layoutOf", shapeOptions(shape, { ...SHAPE, regions }))),
  );
}
