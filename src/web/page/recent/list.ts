/** The list of recent games, with a button to open each and one to remove it. */

import { make, part } from "../dom";
import type { Entry } from "./entries";

export interface Actions {
  open(entry: Entry): unknown;
  remove(entry: Entry): unknown;
}

function itemOf(entry: Entry, isOpen: boolean, actions: Actions): HTMLElement {
  const when = new Date(entry.time).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const notes = [entry.time && when, entry.detail].filter(Boolean).join(" · ");
  const open = make("button", "open", entry.title, make("span", "small", notes));
  const remove = make("button", "", "Remove");
  open.type = remove.type = "button";
  open.setAttribute("aria-current", String(isOpen));
  remove.setAttribute("aria-label", `Remove ${entry.title}`);
  open.addEventListener("click", () => actions.open(entry));
  remove.addEventListener("click", () => {
    if (!entry.played || confirm(`Remove “${entry.title}” for good?`)) actions.remove(entry);
  });
  return make("li", "", open, remove);
}

export function showList(view: string, entries: Entry[], open: string, actions: Actions): void {
  const list = part(`${view}-recent`);
  const buttons = (): HTMLElement[] => Array.from(list.querySelectorAll("button"));
  const focused = buttons().findIndex((each) => each === document.activeElement);
  list.replaceChildren(...entries.map((entry) => itemOf(entry, entry.name === open, actions)));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}
