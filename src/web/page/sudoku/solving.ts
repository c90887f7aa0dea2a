/** Check, Hint, Solve and the filling in of marks. */

import type { Step } from "../../worker/protocol";
import { button, onClick, part } from "../dom";
import { askQuickly } from "../engine";
import { runJob, type Job } from "../jobs";
import { answer } from "../status";
import type { Timeline } from "../timeline";
import { counted, sentence } from "../words";
import type { Board } from "./board";
import {
  filled,
  puzzleArguments,
  withEntry,
  withoutSolution,
  withSolution,
  type Game,
} from "./game";
import { checkGame, type CheckResult } from "./check";
import { packedSymbols } from "./symbols";

export class SolverButtons {
  /** Of the current hint; the first is shown. */
  private steps: Step[] = [];

  constructor(
    private readonly games: Timeline<Game>,
    private readonly board: Board,
  ) {
    const withCheck = (
      game: Game,
      then: (result: CheckResult, job: Job) => unknown,
    ): Promise<void> =>
      runJob(
        "sudoku",
        async (job) => {
          job.stage("Solving", "sudoku-status");
          await then(await checkGame(job, game), job);
        },
        games.signal,
      );
    onClick("check", () => withCheck(games.now, (result) => this.check(result)));
    onClick("solve", () => withCheck(withoutSolution(games.now), (result) => this.solve(result)));
    onClick("hint", () => {
      if (this.steps.length) this.follow();
      else void withCheck(games.now, (result, job) => this.hint(result, job));
    });
    onClick("fill-marks", () => this.fillMarks());
    games.watch(() => {
      this.show([]);
      part("sudoku-stopped").textContent = "";
    });
  }

  private check({ verdict, wrong, problem }: CheckResult): void {
    const empty = filled(this.games.now).filter((symbol) => !symbol).length;
    const progress = this.games.now.entries.some(Boolean)
      ? "All is right so far"
      : "It has one solution";
    this.show([]);
    this.board.highlight({ wrong });
    if (problem) answer("sudoku", problem, "bad");
    else if (verdict.count > 1)
      answer("sudoku", `This puzzle has several solutions: ${verdict.reason}.`, "bad");
    else
      answer(
        "sudoku",
        empty ? `${progress}, with ${counted(empty, "cell")} to go.` : "It is solved.",
        "good",
      );
  }

  private solve({ verdict, wrong, problem }: CheckResult): void {
    if (verdict.count === 0) {
      answer("sudoku", problem, "bad");
      return;
    }
    this.games.push(withSolution(this.games.now, verdict.solution, verdict.count === 1));
    const mended = problem && ` ${wrong.length ? wrong.length : "Some"} of your entries had to go.`;
    answer(
      "sudoku",
      `${verdict.count > 1 ? "This is one of several solutions" : "This is its one solution"}.${mended}`,
      "good",
    );
  }

  private async hint(result: CheckResult, job: Job): Promise<void> {
    const game = this.games.now;
    if (result.problem || filled(game).every(Boolean)) {
      this.check(result);
      return;
    }
    const unique = result.verdict.count === 1;
    job.stage("Looking for a step", "sudoku-status");
    const { steps } = await job.ask(
      "hint",
      ...puzzleArguments(game, filled(game)),
      packedSymbols(game),
      unique,
    );
    this.show(steps);
    if (steps.length) return;
    if (unique)
      answer(
        "sudoku",
        "No technique that passdoku knows applies here. Solve finds the answer by search.",
      );
    else this.check(result);
  }

  /** Goes on to the next step, or does what the last one says. */
  private follow(): void {
    const [step, ...rest] = this.steps;
    const change = step?.places ? step.changes[0] : undefined;
    if (change) {
      this.games.push(withEntry(this.games.now, change.cell, change.symbols[0] ?? 0, true));
      this.board.grid.select(change.cell);
      return;
    }
    this.show(rest);
    if (!rest.length) answer("sudoku", "No further step was found that leads to a cell.");
  }

  private show(steps: Step[]): void {
    const [step] = (this.steps = steps);
    button("hint").textContent = !step ? "Hint" : step.places ? "Fill it in" : "Next step";
    this.board.highlight(step ? { step } : {});
    if (step) answer("sudoku", `${sentence(step.technique)} ${step.sentence}`);
  }

  private async fillMarks(): Promise<void> {
    const game = this.games.now;
    const { marks } = await askQuickly("candidates", ...puzzleArguments(game, filled(game)));
    if (game === this.games.now) this.games.push({ ...game, marks });
  }
}
