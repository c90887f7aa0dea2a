/** Knight's tours. */

import {
  badArgument,
  between,
  exclude,
  fileOrJson,
  flag,
  integers,
  ints,
  isGiven,
  list,
  MOST_INT,
  onProgress,
  options,
  OURS,
  positive,
  refuseNew,
  serial,
  text,
  words,
  type Data,
  type Progress,
} from "./arguments.js";
import { keyArguments, type Key } from "./key.js";
import { call, callForText, loadAndCall, type Answer, type Arguments } from "./library.js";

/** A side such as 8, or rows and columns such as "5x6". */
export type Board = number | string;

/** A name such as "e4" or "r5c5", or an index, row by row from 0 at the top left. */
export type Square = string | number;

/** Names such as "a1 b3 c5", or a list of names or of indexes. */
export type Route = string | readonly string[] | ArrayLike<number>;

export interface BoardOptions {
  /** 8 by default, and up to 2000. */
  board?: Board | undefined;
}

export interface StartOptions extends BoardOptions {
  /** It must end a knight's move from its start. Otherwise it may or may not. */
  closed?: boolean | undefined;
  start?: Square | undefined;
}

export interface TourOptions extends StartOptions, Progress {
  /** A route to finish. One that cannot be finished loses moves from its end. */
  route?: Route | undefined;
  /** The tour is then drawn from this key, and is the same for ever. */
  key?: Key | undefined;
  /** Which tour of the key's series; 1 by default. */
  number?: number | bigint | undefined;
  /** That of a key's tour, in place of the other options. */
  recipe?: string | undefined;
}

export interface Move {
  readonly square: number;
  /** How many moves lead on from there. */
  readonly onward: number;
}

export interface TourCheck {
  readonly valid: boolean;
  /** Why it is not. */
  readonly reason: string | null;
}

/** The command's JSON of a tour. That of an unfinished route has only these three members. */
export interface TourJson {
  rows: number;
  columns: number;
  /** The names of its squares. */
  moves: readonly string[];
  [member: string]: unknown;
}

type TourReply = Pick<Tour, "rows" | "columns" | "squares" | "closed" | "takenBack" | "fewest"> & {
  recipe?: string;
};

/** A knight's route, which is a whole tour once it has every square. It never changes. */
export class Tour {
  declare readonly rows: number;
  declare readonly columns: number;
  /** In the order of the moves. They count row by row from 0 at the top left. */
  declare readonly squares: readonly number[];
  /** Whether it is whole, and ends a knight's move from its start. */
  declare readonly closed: boolean;
  /** How many moves of a route were dropped to finish it. */
  declare readonly takenBack: number;
  /** Whether it is proved that no fewer would do. */
  declare readonly fewest: boolean;
  /** Of a key's tour. */
  declare readonly recipe: string | null;
  /** The packed tour, and what is written with it. */
  readonly #packed: Arguments;
  #names?: readonly string[];

  private constructor(token: symbol, answer: Answer<TourReply>, style?: Arguments) {
    refuseNew(token, "a Tour comes from tour(), routeOf() or readTour()");
    const [reply, tour] = answer;
    this.#packed = { ...style, tour };
    Object.freeze(Object.assign(this, reply, { recipe: reply.recipe ?? null }));
  }

  /** @internal */
  static of(answer: Answer<TourReply>, style?: Arguments): Tour {
    return new Tour(OURS, answer, style);
  }

  /** Those of its squares, such as "e4", or "r5c5" on a board of over 26 columns. */
  get names(): readonly string[] {
    return (this.#names ??= Object.freeze(this.write({ format: "moves" }).match(/\S+/g) ?? []));
  }

  /** The legal moves, if it has begun. Warnsdorff's rule takes the first. */
  nextMoves(): readonly Move[] {
    return call<{ moves: Move[] }>("nextMoves", this.#packed)[0].moves;
  }

  /** A whole tour that begins with this route, or with as much of it as it can. */
  finish(settings: Pick<TourOptions, "closed" | "onProgress"> = {}): Tour {
    const values = { tour: this.#packed.tour, ...options(settings, { closed: flag, onProgress }) };
    return Tour.of(call("finish", values), FINISHED);
  }

  /** Whether it is a whole tour, and a closed one if so asked. */
  check(settings: Pick<TourOptions, "closed"> = {}): TourCheck {
    const values = { ...this.#packed, ...options(settings, { closed: flag }) };
    return call<TourCheck>("checkTour", values)[0];
  }

  /** As a file; a "grid" by default. Only "moves" holds a route that is not whole. */
  write(settings: { format?: "grid" | "csv" | "moves" | "json" | undefined } = {}): string {
    return callForText("writeTour", { ...this.#packed, ...options(settings, { format: text }) });
  }

  /** `readTour` takes it back. */
  toJSON(): TourJson {
    if (this.check().valid) return JSON.parse(this.write({ format: "json" })) as TourJson;
    return { rows: this.rows, columns: this.columns, moves: this.names };
  }

  /** Each move's number on its square, or the moves of a route that is not whole. */
  toString(): string {
    return this.write({ format: this.check().valid ? "grid" : "moves" }).trimEnd();
  }
}

const FINISHED = { showsTakenBack: "" };

function board(value: unknown, name: string): string {
  return typeof value === "string" ? text(value, name) : positive(value, name);
}

function start(value: unknown, name: string): Arguments {
  return typeof value === "string"
    ? { start: text(value, name) }
    : { startIndex: between(0, MOST_INT)(value, name) };
}

function route(value: unknown, name: string): Arguments {
  if (typeof value === "string") return value.trim() ? { moves: text(value, name) } : {};
  return typeof list(value, name)[0] === "string"
    ? { moves: words(value, name).replaceAll(",", " ") }
    : { squares: ints(integers(value, name, 0, MOST_INT)) };
}

const START = { board, closed: flag, start };
const TOUR = { ...START, route, key: keyArguments, number: serial, recipe: text, onProgress };

/**
 * Finds a tour, finishes a route, or draws a tour from a key. If there can be none, the error has
 * the code "no-tour", and says why.
 *
 * @example
 * (await tour({ board: 8, start: "e4", closed: true })).names;
 */
export async function tour(settings: TourOptions = {}): Promise<Tour> {
  const values = options(settings, TOUR);
  exclude(settings, "route", ["start", "key"]);
  exclude({ ...settings, closed: values.closed }, "recipe", ["board", "closed", "start", "number"]);
  if (values.key) {
    const keySettings = { ...keyArguments(settings.key, "key"), key: undefined };
    return Tour.of(await loadAndCall("tourOfKey", values), keySettings);
  }
  if (values.number !== undefined || values.recipe !== undefined)
    throw badArgument("a number or recipe needs a key");
  const style = isGiven(settings.route) ? FINISHED : {};
  return Tour.of(await loadAndCall("finish", values), style);
}

/** A route that may be unfinished, or empty. A wrong move is an error with the code "no-tour". */
export async function routeOf(squares: Route, settings: BoardOptions = {}): Promise<Tour> {
  const values = { ...route(squares, "route"), ...options(settings, { board }) };
  return Tour.of(await loadAndCall("routeOf", values));
}

/** Reads one route from a list of squares, a grid of numbers or JSON. It need not be whole. */
export async function readTour(file: Data | TourJson, settings: BoardOptions = {}): Promise<Tour> {
  const values = { ...options(settings, { board }), input: fileOrJson(file, "moves") };
  return Tour.of(await loadAndCall("readTour", values));
}

/** Why there is no such tour, or null if there is one. It needs no search. */
export async function tourObstacle(settings: StartOptions = {}): Promise<string | null> {
  const [reply] = await loadAndCall<{ obstacle?: string }>("tourExists", options(settings, START));
  return reply.obstacle ?? null;
}

/** The names of all the squares of a board, by their indexes. */
export async function squareNames(sides: Board): Promise<readonly string[]> {
  const values = { board: board(sides, "board") };
  return (await loadAndCall<{ names: string[] }>("squareNames", values))[0].names;
}
