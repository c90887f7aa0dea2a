/** What to say about a walk. */

import type { NextJumps } from "../../worker/tour";
import type { Tone } from "../status";
import { counted, listed, sentence } from "../words";
import type { Walk } from "./walk";

function takenBackOf({ finished, names }: Walk): string {
  if (!finished?.dropped.length)
    return finished && finished.kept > 1 ? " All your moves stayed." : "";
  const { dropped, fewest } = finished;
  const squares = listed(dropped.map((square) => names[square] ?? ""));
  const proof = fewest ? "Fewer would not do." : "Fewer might do; that is not proved.";
  return ` It took back ${counted(dropped.length, "move")}, shown in red: ${squares}. ${proof}`;
}

export function statusOf(walk: Walk, { jumps, obstacle, closes }: NextJumps): [string, Tone] {
  const { route, names, closed } = walk;
  const [best] = jumps;
  const head = names[route.at(-1) ?? 0] ?? "";
  if (obstacle) return [sentence(obstacle), "bad"];
  if (!route.length) return ["Choose a square to start on.", "plain"];
  if (route.length === names.length && closed && !closes)
    return [
      `Every square is visited, but ${head} is no jump from the start. Solve closes the tour.`,
      "bad",
    ];
  if (route.length === names.length)
    return [
      `${closes ? "A closed" : "An open"} tour of all ${counted(names.length, "square")}.${takenBackOf(walk)}`,
      "good",
    ];
  if (!best)
    return [
      `The knight is trapped on ${head}, with ${counted(names.length - route.length, "square")} to go. Undo, or let Solve take moves back.`,
      "bad",
    ];
  const choices = jumps.map(({ square, onward }) => `${names[square] ?? ""}\u00a0(${onward})`);
  return [
    `Move ${route.length} of ${names.length}, on ${head}. Next, best first: ${choices.join(", ")}.`,
    "plain",
  ];
}
