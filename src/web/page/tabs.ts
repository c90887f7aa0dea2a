/** Which view is shown. The address holds its name, and nothing else. */

import { part } from "./dom";

const VIEWS = ["sudoku", "tour", "cipher"];

/** `onShown` hears of each view when it first appears. */
export function startTabs(onShown: (view: string) => void): void {
  const seen = new Set<string>();
  const show = (): void => {
    const chosen = VIEWS.find((view) => location.hash === `#/${view}`) ?? "sudoku";
    for (const view of VIEWS) {
      part(view).hidden = view !== chosen;
      part(`${view}-tab`).setAttribute("aria-current", view === chosen ? "page" : "false");
    }
    if (!seen.has(chosen)) onShown(chosen);
    seen.add(chosen);
  };
  addEventListener("hashchange", show);
  show();
}
