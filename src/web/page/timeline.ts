/** A state that never changes in place, with undo and redo. */

import { isTyping, onClick, part, setAvailable } from "./dom";

const DEPTH = 1000;

export class Timeline<T> {
  private past: T[] = [];
  private future: T[] = [];
  private listeners: ((state: T) => void)[] = [];
  private change = new AbortController();

  /** `view` is the id of a section that has the buttons `view-undo` and `view-redo`. */
  constructor(
    private readonly view: string,
    private present: T,
  ) {
    onClick(`${view}-undo`, () => {
      this.step(this.past, this.future);
    });
    onClick(`${view}-redo`, () => {
      this.step(this.future, this.past);
    });
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (part(view).hidden || isTyping(event) || !(event.ctrlKey || event.metaKey)) return;
      if (key === "z" && !event.shiftKey) this.step(this.past, this.future);
      else if (key === "z" || key === "y") this.step(this.future, this.past);
      else return;
      event.preventDefault();
    });
    this.replace(present);
  }

  get now(): T {
    return this.present;
  }

  /** It fires at the next change. */
  get signal(): AbortSignal {
    return this.change.signal;
  }

  /** Calls the listener at once too. */
  watch(listener: (state: T) => void): void {
    this.listeners.push(listener);
    listener(this.present);
  }

  push(state: T): void {
    this.past = [...this.past.slice(1 - DEPTH), this.present];
    this.future = [];
    this.replace(state);
  }

  /** Like push, but one undo takes this and the change before it back. */
  replace(state: T): void {
    this.present = state;
    this.change.abort();
    this.change = new AbortController();
    setAvailable(`${this.view}-undo`, this.past.length > 0);
    setAvailable(`${this.view}-redo`, this.future.length > 0);
    for (const listener of this.listeners) listener(state);
  }

  private step(from: T[], to: T[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.replace(state);
  }
}
