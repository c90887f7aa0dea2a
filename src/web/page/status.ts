/** The line below a board, which screen readers read out. */

import { part } from "./dom";

export type Tone = "plain" | "good" | "bad";

export function tell(view: "sudoku" | "tour", message: string, tone: Tone = "plain"): void {
  const status = part(`${view}-status`);
  if (status.textContent !== message) status.textContent = message;
  status.dataset.tone = tone;
}

/** For an answer to a button. On a phone, the line may be just off the screen. */
export function answer(...what: Parameters<typeof tell>): void {
  tell(...what);
  part(`${what[0]}-status`).scrollIntoView({ block: "nearest" });
}
