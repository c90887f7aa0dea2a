/** What the solver knows of a game. */

import type { Verdict } from "../../worker/protocol";
import type { Job } from "../jobs";
import { counted, listed } from "../words";
import { filled, position, type Game } from "./game";
import { packedSymbols } from "./symbols";

/** The verdict on its clues, and why its entries lead nowhere, if so. */
export interface Standing {
  verdict: Verdict;
  wrong: number[];
  trouble: string;
}

export async function standingOf(job: Job, game: Game): Promise<Standing> {
  const judge = (cells: readonly number[]): Promise<Verdict> =>
    job.ask("judge", ...position(game, cells), packedSymbols(game));
  const verdict = await judge(game.clues);
  if (verdict.count === 0)
    return {
      verdict,
      wrong: [],
      trouble: `This puzzle has no solution, because ${verdict.reason}.`,
    };

  const differing = game.entries.flatMap((entry, cell) =>
    entry && entry !== verdict.solution[cell] ? [cell] : [],
  );
  if (!differing.length) return { verdict, wrong: [], trouble: "" };
  if (verdict.count === 1) {
    const names = listed(differing.map((cell) => game.shape.cells[cell]?.name ?? ""));
    return {
      verdict,
      wrong: differing,
      trouble: `${counted(differing.length, "cell")} cannot be right: ${names}.`,
    };
  }
  const { count, reason, solution } = await judge(filled(game));
  return count
    ? { verdict: { ...verdict, solution }, wrong: [], trouble: "" }
    : { verdict, wrong: [], trouble: `No solution has all your entries, because ${reason}.` };
}
