/** What the solver knows of a game. */

import type { Verdict } from "../../worker/protocol";
import type { Job } from "../jobs";
import { counted, listed } from "../words";
import { filled, puzzleArguments, type Game } from "./game";
import { symbolsOf } from "./symbols";

/** The verdict on its clues, and why its entries lead nowhere, if so. */
export interface CheckResult {
  verdict: Verdict;
  wrong: number[];
  problem: string;
}

export async function checkGame(job: Job, game: Game): Promise<CheckResult> {
  const solve = (cells: readonly number[]): Promise<Verdict> =>
    job.ask("solve", ...puzzleArguments(game, cells), symbolsOf(game).join());
  const verdict = await solve(game.clues);
  if (verdict.count === 0)
    return {
      verdict,
      wrong: [],
      problem: `This puzzle has no solution, because ${verdict.reason}.`,
    };

  const differing = game.entries.flatMap((entry, cell) =>
    entry && entry !== verdict.solution[cell] ? [cell] : [],
  );
  if (!differing.length) return { verdict, wrong: [], problem: "" };
  if (verdict.count === 1) {
    const names = listed(differing.map((cell) => game.layout.cells[cell]?.name ?? ""));
    return {
      verdict,
      wrong: differing,
      problem: `${counted(differing.length, "cell")} cannot be right: ${names}.`,
    };
  }
  const { count, reason, solution } = await solve(filled(game));
  return count
    ? { verdict: { ...verdict, solution }, wrong: [], problem: "" }
    : { verdict, wrong: [], problem: `No solution has all your entries, because ${reason}.` };
}
