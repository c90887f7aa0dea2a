/** Puts the parts of the knight's tour together. */

import type { NextJumps } from "../../worker/tour";
import { input, onClick, onSubmit, part } from "../dom";
import { downloadPicture } from "../download";
import { askQuickly } from "../engine";
import { clearFaults, showFault, wholeNumber } from "../faults";
import { runJob, type Job } from "../jobs";
import { Recent } from "../recent/recent";
import { tell } from "../status";
import { Board } from "./board";
import { WALK_CODEC } from "./codec";
import { statusOf } from "./status";
import { picture } from "./picture";
import { MOST_SIDE, newWalk, routeOf, withoutSolution, withRoute, type Walk } from "./walk";

async function finished(job: Job, walk: Walk): Promise<Walk> {
  job.stage("Looking for a tour", "tour-status");
  const { squares: route, takenBack, fewest } = await job.ask("finish", routeOf(walk));
  const kept = walk.route.length - takenBack;
  return { ...walk, route, finished: { kept, dropped: walk.route.slice(kept), fewest } };
}

function showSides({ rows, columns }: Walk): void {
  input("rows").value = String(rows);
  input("columns").value = String(columns);
}

/** The empty board that the fields name. Nothing, if one of them is at fault. */
async function chosenBoard(closed: boolean): Promise<Walk | undefined> {
  const side = (field: string): number => wholeNumber(field, 1, MOST_SIDE);
  clearFaults();
  try {
    return await newWalk(side("rows"), side("columns"), closed);
  } catch (error) {
    showFault("rows", error);
    return undefined;
  }
}

export async function startTour(): Promise<void> {
  const recent = await Recent.start(WALK_CODEC);
  const walks = recent.timeline;
  const board = new Board();
  const nextJumps = (): Promise<NextJumps> => askQuickly("jumps", routeOf(walks.now));

  // In turn, so that quick clicks are each judged on the route that the one before has made.
  let queue = Promise.resolve();
  const jumpTo = (square: number | "best" | undefined): void => {
    queue = queue.then(async () => {
      const { jumps } = await nextJumps();
      const walk = walks.now;
      const next = square === "best" ? jumps[0]?.square : square;
      if (next === undefined) return;
      if (!walk.route.length || jumps.some((jump) => jump.square === next)) {
        walks.push(withRoute(walk, [...walk.route, next]));
        board.grid.reveal(next);
      } else {
        const why = walk.route.includes(next) ? "has been on" : "cannot jump to";
        tell("tour", `The knight ${why} ${walk.names[next] ?? ""}.`, "bad");
      }
    });
  };

  showSides(walks.now);
  walks.onOpen(showSides);
  walks.watch((walk) => {
    input("closed").checked = walk.closed;
    clearFaults();
    part("tour-stopped").textContent = "";
    void nextJumps().then((next) => {
      if (walk !== walks.now) return;
      board.show(walk, next);
      tell("tour", ...statusOf(walk, next));
    });
  });

  board.grid.element.addEventListener("click", ({ target }) => {
    jumpTo(board.grid.cellOf(target));
  });
  board.grid.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    jumpTo(board.grid.selected);
  });
  onClick("tour-best", () => {
    jumpTo(walks.now.route.length ? "best" : board.grid.selected);
  });
  onClick("tour-clear", () => {
    walks.push(withRoute(walks.now, []));
  });
  onClick("tour-solve", async () => {
    const chosen = await chosenBoard(walks.now.closed);
    if (!chosen) return;
    if (chosen.rows !== walks.now.rows || chosen.columns !== walks.now.columns) recent.add(chosen);
    const { obstacle } = await nextJumps();
    if (obstacle) tell("tour", `No tour can be found, because ${obstacle}.`, "bad");
    else
      await runJob(
        "tour",
        async (job) => {
          walks.push(await finished(job, withoutSolution(walks.now)));
        },
        walks.signal,
      );
  });
  onClick("tour-png", async () => {
    const walk = walks.now;
    downloadPicture("tour.png", picture(walk, (await nextJumps()).closes));
  });
  part("closed").addEventListener("change", () => {
    walks.push({ ...withoutSolution(walks.now), closed: input("closed").checked });
  });
  onSubmit("board-form", async () => {
    const chosen = await chosenBoard(walks.now.closed);
    if (chosen) recent.add(chosen);
  });
}
