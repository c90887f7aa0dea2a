/** How a walk is stored. */

import { askQuickly } from "../engine";
import type { Codec } from "../recent/recent";
import { isNumbers, members } from "../untrusted";
import { MOST_SIDE, newWalk, routeOf, withoutSolution, withRoute, type Walk } from "./walk";

async function migrate(stored: unknown): Promise<Walk> {
  const { sides, closed, route } = members(stored);
  if (!isNumbers(sides, MOST_SIDE) || !isNumbers(route, MOST_SIDE ** 2))
    throw new Error("it is no route");
  const [rows = 0, columns = 0] = sides;
  const walk = withRoute(await newWalk(rows, columns, closed === true), route);
  await askQuickly("jumps", routeOf(walk)); // which refuses what no knight can do
  return walk;
}

export const WALK_CODEC: Codec<Walk, Omit<Walk, "names">> = {
  view: "tour",
  initial: () => newWalk(8, 8, false),
  summary: ({ rows, columns, names, closed, route, finished }) => ({
    title: `${rows}×${columns}, ${route.length} of ${names.length} visited`,
    detail: [
      route.length && `from ${names[route[0] ?? 0] ?? ""}`,
      closed && "closed tour",
      finished && "finished by Solve",
    ]
      .filter(Boolean)
      .join(", "),
  }),
  isPlayed: (walk) => withoutSolution(walk).route.length > 0,
  pack: ({ rows, columns, closed, route, finished }) => ({
    rows,
    columns,
    closed,
    route,
    finished,
  }),
  unpack: async (packed) => ({
    ...(await newWalk(packed.rows, packed.columns, packed.closed)),
    ...packed,
  }),
  migrate,
};
