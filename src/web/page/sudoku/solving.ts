/** Check, Hint, Solve and the filling in of marks. */

import type { Hint } from "../../worker/solving";
import { button, onClick, part } from "../dom";
import { askQuickly } from "../engine";
import { runJob, type Job } from "../jobs";
import { answer } from "../status";
import type { Timeline } from "../timeline";
import { counted, sentence } from "../words";
import type { Board } from "./board";
import { filled, positionOf, withEntry, withoutSolution, withSolution, type Game } from "./game";
import { checkGame, type CheckResult } from "./check";
import { symbolsOf } from "./symbols";

const NO_HINT: Hint = { steps: [], regions: [] };

export class SolverButtons {
  /** Its first step is shown. */
  private current = NO_HINT;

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
      if (this.current.steps.length) this.follow();
      else void withCheck(games.now, (result, job) => this.hint(result, job));
    });
    onClick("fill-marks", () => this.fillMarks());
    games.watch(() => {
      this.show(NO_HINT);
      part("sudoku-stopped").textContent = "";
    });
  }

  private check({ verdict, reason, wrong, problem }: CheckResult): void {
    const empty = filled(this.games.now).filter((symbol) => !symbol).length;
    const progress = this.games.now.entries.some(Boolean)
      ? "All is right so far"
      : "It has one solution";
    this.show(NO_HINT);
    this.board.highlight({ wrong });
    if (problem) answer("sudoku", problem, "bad");
    else if (verdict === "multiple")
      answer("sudoku", `This puzzle has several solutions: ${reason}.`, "bad");
    else
      answer(
        "sudoku",
        empty ? `${progress}, with ${counted(empty, "cell")} to go.` : "It is solved.",
        "good",
      );
  }

  private solve({ verdict, solution, wrong, problem }: CheckResult): void {
    if (!solution) {
      answer("sudoku", problem, "bad");
      return;
    }
    this.games.push(withSolution(this.games.now, solution, verdict === "unique"));
    const mended = problem && ` ${wrong.length ? wrong.length : "Some"} of your entries had to go.`;
    answer(
      "sudoku",
      `${verdict === "multiple" ? "This is one of several solutions" : "This is its one solution"}.${mended}`,
      "good",
    );
  }

  private async hint(result: CheckResult, job: Job): Promise<void> {
    const game = this.games.now;
    if (result.problem || filled(game).every(Boolean)) {
      this.check(result);
      return;
    }
    job.stage("Looking for a step", "sudoku-status");
    const position = { ...positionOf(game, filled(game)), symbols: symbolsOf(game) };
    const hint = await job.ask("hint", position, result.verdict);
    this.show(hint);
    if (hint.steps.length) return;
    if (result.verdict === "unique")
      answer(
        "sudoku",
        "No technique that passdoku knows applies here. Solve finds the answer by search.",
      );
    else this.check(result);
  }

  /** Goes on to the next step, or does what the last one says. */
  private follow(): void {
    const [step, ...rest] = this.current.steps;
    const placement = step?.placements[0];
    if (placement) {
      this.games.push(withEntry(this.games.now, placement.cell, placement.symbol, true));
      this.board.grid.select(placement.cell);
      return;
    }
    this.show({ ...this.current, steps: rest });
    if (!rest.length) answer("sudoku", "No further step was found that leads to a cell.");
  }

  private show(hint: Hint): void {
    const [step] = hint.steps;
    const area = step?.regions.flatMap((region) => hint.regions[region] ?? []) ?? [];
    this.current = hint;
    button("hint").textContent = !step
      ? "Hint"
      : step.placements.length
        ? "Fill it in"
        : "Next step";
    this.board.highlight(step ? { step, area } : {});
    if (step) answer("sudoku", `${sentence(step.technique)} ${step.text}`);
  }

  private async fillMarks(): Promise<void> {
    const game = this.games.now;
    const marks = await askQuickly("candidates", positionOf(game, filled(game)));
    if (game === this.games.now) this.games.push({ ...game, marks });
  }
}
