/** A knight's route on a board. */

import type { Route } from "../../worker/tour";
import { askQuickly } from "../engine";

export const MOST_SIDE = 50;

export interface Walk {
  readonly rows: number;
  readonly columns: number;
  readonly names: readonly string[];
  readonly closed: boolean;
  readonly route: readonly number[];
  /** What Solve did: how many squares were the player's and stayed, and which had to go. */
  readonly finished: { kept: number; dropped: readonly number[]; fewest: boolean } | null;
}

export async function newWalk(rows: number, columns: number, closed: boolean): Promise<Walk> {
  const names = await askQuickly("squareNames", `${rows}x${columns}`);
  return { rows, columns, names, closed, route: [], finished: null };
}

export function withRoute(walk: Walk, route: readonly number[]): Walk {
  return { ...walk, route, finished: null };
}

/** As the player left it to Solve. */
export function withoutSolution(walk: Walk): Walk {
  const { route, finished } = walk;
  return finished ? withRoute(walk, [...route.slice(0, finished.kept), ...finished.dropped]) : walk;
}

/** As a worker takes it. */
export function routeOf({ rows, columns, closed, route }: Walk): Route {
  return { board: `${rows}x${columns}`, closed, squares: Int32Array.from(route) };
}

export function isDark({ rows, columns }: Walk, square: number): boolean {
  return (rows - Math.floor(square / columns) + (square % columns)) % 2 === 1; // a1 is
}

export function centreOf({ columns }: Walk, square: number): [number, number] {
  return [100 * (square % columns) + 50, 100 * Math.floor(square / columns) + 50];
}

/** Its lines as paths, in which a square is 100 units wide. */
export function pathsOf(
  walk: Walk,
  closes: boolean,
): Record<"dropped" | "closing" | "route", string> {
  const { route, finished } = walk;
  const through = (squares: readonly number[]): string =>
    squares.map((square, i) => `${i ? "L" : "M"}${centreOf(walk, square).join(" ")}`).join("");
  return {
    closing: closes ? through([...route.slice(-1), ...route.slice(0, 1)]) : "",
    route: through(route),
    dropped: finished?.dropped.length
      ? through([...route.slice(finished.kept - 1, finished.kept), ...finished.dropped])
      : "",
  };
}
