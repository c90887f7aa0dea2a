/** Knight's tours. */

import { routeOf, tourObstacle, type Tour } from "passdoku";
import { onProgress } from "./reports";

export { squareNames } from "passdoku";

export interface Route {
  board: string;
  closed: boolean;
  squares: Int32Array;
}

export interface NextJumps {
  /** The rule's choice is first. */
  jumps: ReturnType<Tour["nextMoves"]>;
  /** Why no tour starts there. */
  obstacle: string | null;
  closes: boolean;
}

export async function jumps({ board, closed, squares }: Route): Promise<NextJumps> {
  const route = await routeOf(squares, { board });
  const obstacle = await tourObstacle({ board, closed, start: squares[0] });
  return { jumps: route.nextMoves(), obstacle, closes: route.closed };
}

export async function finish(
  route: Route,
): Promise<Pick<Tour, "squares" | "takenBack" | "fewest">> {
  const begun = await routeOf(route.squares, { board: route.board });
  const { squares, takenBack, fewest } = begun.finish({ closed: route.closed, onProgress });
  return { squares, takenBack, fewest };
}
