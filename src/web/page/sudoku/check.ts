/** What the solver knows of a game. */

import type { Diagnosis } from "../../worker/solving";
import type { Job } from "../jobs";
import { counted, listed } from "../words";
import { filled, positionOf, type Game } from "./game";
import { symbolsOf } from "./symbols";

/** The diagnosis of its clues, and why its entries lead nowhere, if so. */
export interface CheckResult extends Diagnosis {
  wrong: number[];
  problem: string;
}

export async function checkGame(job: Job, game: Game): Promise<CheckResult> {
  const diagnose = (cells: readonly number[]): Promise<Diagnosis> =>
    job.ask("diagnose", { ...positionOf(game, cells), symbols: symbolsOf(game) });
  const result = { ...(await diagnose(game.clues)), wrong: [], problem: "" };
  if (!result.solution)
    return { ...result, problem: `This puzzle has no solution, because ${result.reason}.` };

  const wrong = game.entries.flatMap((entry, cell) =>
    entry && entry !== result.solution?.[cell] ? [cell] : [],
  );
  if (!wrong.length) return result;
  if (result.verdict === "unique") {
    const names = listed(wrong.map((cell) => game.layout.cells[cell]?.name ?? ""));
    const problem = `${counted(wrong.length, "cell")} cannot be right: ${names}.`;
    return { ...result, wrong, problem };
  }
  const { reason, solution } = await diagnose(filled(game));
  return solution
    ? { ...result, solution }
    : { ...result, problem: `No solution has all your entries, because ${reason}.` };
}
