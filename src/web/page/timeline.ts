/** A state that never changes in place, with undo and redo. */

import { isTyping, onClick, part, setAvailable } from "./dom";
import { difference, patched, type Patch } from "./patch";

/** In both lists, the last patch applies to the present. */
export interface History<T> {
  readonly present: T;
  readonly past: readonly Patch[];
  readonly future: readonly Patch[];
}

export function historyOf<T>(present: T): History<T> {
  return { present, past: [], future: [] };
}

export class Timeline<T extends object> {
  private listeners: ((state: T) => void)[] = [];
  private openListeners: ((state: T) => void)[] = [];
  private change = new AbortController();

  /** `view` is the id of a section that has the buttons `view-undo` and `view-redo`. */
  constructor(
    private readonly view: string,
    private current: History<T>,
  ) {
    onClick(`${view}-undo`, () => this.undo());
    onClick(`${view}-redo`, () => this.redo());
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (part(view).hidden || isTyping(event) || !(event.ctrlKey || event.metaKey)) return;
      if (key === "z" && !event.shiftKey) this.undo();
      else if (key === "z" || key === "y") this.redo();
      else return;
      event.preventDefault();
    });
    this.set(current);
  }

  get history(): History<T> {
    return this.current;
  }

  get now(): T {
    return this.current.present;
  }

  /** It fires at the next change. */
  get signal(): AbortSignal {
    return this.change.signal;
  }

  /** Calls the listener at once too. */
  watch(listener: (state: T) => void): void {
    this.listeners.push(listener);
    listener(this.now);
  }

  /** The listener hears of another game before those that watch do. */
  onOpen(listener: (state: T) => void): void {
    this.openListeners.push(listener);
  }

  /** Turns to another game. */
  open(history: History<T>): void {
    for (const listener of this.openListeners) listener(history.present);
    this.set(history);
  }

  /** A state that changes nothing is no step, and so leaves what can be redone. */
  push(present: T): void {
    const back = difference(present, this.now);
    if (Object.keys(back).length)
      this.set({ present, past: [...this.current.past, back], future: [] });
  }

  /** For a member that no step changes, and that undo therefore leaves alone. */
  adjust(present: T): void {
    this.set({ ...this.current, present });
  }

  undo(): void {
    this.step("past", "future");
  }

  private redo(): void {
    this.step("future", "past");
  }

  private step(from: "past" | "future", to: "past" | "future"): void {
    const { current } = this;
    const patch = current[from].at(-1);
    if (!patch) return;
    const present = patched(current.present, patch);
    this.set({
      ...current,
      present,
      [from]: current[from].slice(0, -1),
      [to]: [...current[to], difference(present, current.present)],
    });
  }

  private set(history: History<T>): void {
    this.current = history;
    this.change.abort();
    this.change = new AbortController();
    setAvailable(`${this.view}-undo`, history.past.length > 0);
    setAvailable(`${this.view}-redo`, history.future.length > 0);
    for (const listener of this.listeners) listener(history.present);
  }
}
