/** Puts the parts of the knight's tour together. */

import type { Outlook } from "../../worker/protocol";
import { input, onClick, onSubmit, part } from "../dom";
import { downloadPicture } from "../download";
import { askQuickly } from "../engine";
import { clearFaults, showFault, wholeNumber } from "../faults";
import { runJob, type Job } from "../jobs";
import { tell } from "../status";
import { Timeline } from "../timeline";
import { Board } from "./board";
import { commentary } from "./commentary";
import { picture } from "./picture";
import { MOST_SIDE, newWalk, routeOf, storedWalk, storeWalk, withRoute, type Walk } from "./walk";

async function finished(job: Job, walk: Walk): Promise<Walk> {
  job.stage("Looking for a tour", "tour-status");
  const { route, takenBack, fewest } = await job.ask("finish", ...routeOf(walk));
  const kept = walk.route.length - takenBack;
  return { ...walk, route, finished: { kept, dropped: walk.route.slice(kept), fewest } };
}

export async function startTour(): Promise<void> {
  const walks = new Timeline("tour", await storedWalk());
  const board = new Board();
  const outlook = (): Promise<Outlook> => askQuickly("jumps", ...routeOf(walks.now));

  // In turn, so that quick clicks are each judged on the route that the one before has made.
  let turn = Promise.resolve();
  const jumpTo = (square: number | "best" | undefined): void => {
    turn = turn.then(async () => {
      const { jumps } = await outlook();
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

  let squares: Walk["names"] | undefined;
  walks.watch((walk) => {
    if (walk.names !== squares) {
      input("rows").value = String(walk.rows);
      input("columns").value = String(walk.columns);
    }
    squares = walk.names;
    input("closed").checked = walk.closed;
    clearFaults();
    storeWalk(walk);
    void outlook().then((seen) => {
      if (walk !== walks.now) return;
      board.show(walk, seen);
      tell("tour", ...commentary(walk, seen));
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
    const { obstacle } = await outlook();
    if (obstacle) tell("tour", `No tour can be found, because ${obstacle}.`, "bad");
    else
      await runJob(async (job) => {
        walks.push(await finished(job, walks.now));
      }, walks.signal);
  });
  onClick("tour-png", async () => {
    const walk = walks.now;
    downloadPicture("tour.png", picture(walk, (await outlook()).closes));
  });
  part("closed").addEventListener("change", () => {
    walks.push({ ...withRoute(walks.now, walks.now.route), closed: input("closed").checked });
  });
  onSubmit("board-form", async () => {
    try {
      walks.push(
        await newWalk(
          wholeNumber("rows", 1, MOST_SIDE),
          wholeNumber("columns", 1, MOST_SIDE),
          walks.now.closed,
        ),
      );
    } catch (error) {
      clearFaults();
      showFault("rows", error);
    }
  });
}
