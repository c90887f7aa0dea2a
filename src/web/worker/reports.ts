/** What a worker tells the page. */

/** Requests are answered in order. `total` is 0 if it is unknown. */
export type Report =
  | { kind: "progress"; done: number; total: number }
  | { kind: "reply"; value: unknown }
  | { kind: "refusal"; message: string }
  | { kind: "crash"; message: string };

const PROGRESS_PAUSE = 50; // ms

/** For what the library could do, but the page cannot. */
export class Refusal extends Error {}

export function report(what: Report): void {
  postMessage(what);
}

let lastTold = 0;

/** A busy worker hears nothing, so the page cancels by ending it. */
export function onProgress(done: number, total: number): void {
  if (performance.now() - lastTold < PROGRESS_PAUSE) return;
  lastTold = performance.now();
  report({ kind: "progress", done, total });
}
