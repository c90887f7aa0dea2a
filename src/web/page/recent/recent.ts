/** Stores every change to a view's game, and goes back to earlier games. A route is a game too. */

import { part } from "../dom";
import type { Patch } from "../patch";
import { AREAS, removeText, storedSetting, storedText, storeSetting } from "../storage";
import { historyOf, Timeline, type History } from "../timeline";
import { parsed } from "../untrusted";
import { reasonOf } from "../words";
import { addEntry, bodyOf, entriesOf, gameOf, isAllStored, removeEntry } from "./entries";
import type { Entry, Summary } from "./entries";
import { showList, type Actions } from "./list";

/** Of JSON, for the steps to undo and again for those to redo. Storage holds some 5 million. */
const MOST_CHARACTERS = 500_000;

/** How a view's state is stored. `Packed` leaves out what the library can make again. */
export interface Codec<T, Packed> {
  readonly view: string;
  /** For a first visit. */
  initial(): Promise<T>;
  summary(state: T): Summary;
  /** Whether the player has done anything to it. Solve's work is easily had again. */
  isPlayed(state: T): boolean;
  pack(state: T): Packed;
  unpack(packed: Packed): Promise<T>;
  /** Reads the one state that version 0.1 stored under the view's name. Rejects if it is damaged. */
  migrate(stored: unknown): Promise<T>;
}

function nearest(steps: readonly Patch[]): readonly Patch[] {
  const fits = JSON.stringify(steps).length <= MOST_CHARACTERS;
  return fits ? steps : nearest(steps.slice(Math.ceil(steps.length / 8)));
}

/** Returns the entry of this tab's game, if version 0.1 left one. */
async function migrate<T, Packed>(codec: Codec<T, Packed>): Promise<Entry | undefined> {
  const { view } = codec;
  let entry: Entry | undefined;
  for (const text of new Set(AREAS.map((area) => storedText(area, view)))) {
    const state = await codec.migrate(parsed(text)).catch(() => undefined);
    if (!state) continue;
    entry = addEntry(view, { ...codec.summary(state), played: true }, historyOf(codec.pack(state)));
    for (const area of AREAS)
      if (isAllStored() && storedText(area, view) === text) removeText(area, view);
  }
  return entry;
}

/** The game that this tab had open, which another tab may have taken further; or else the latest. */
function lastOpened(view: string): Entry | undefined {
  const [entries, last] = [entriesOf(view), storedSetting(`open ${view}`)];
  return (
    entries.find(({ name }) => name === last) ??
    entries.find(({ name }) => gameOf(name) === gameOf(last)) ??
    entries[0]
  );
}

/** If it cannot, it says why beside the list. */
async function load<T, Packed>(
  codec: Codec<T, Packed>,
  entry: Entry,
): Promise<History<T> | undefined> {
  try {
    const history = bodyOf(entry) as History<Packed>;
    return { ...history, present: await codec.unpack(history.present) };
  } catch (error) {
    part(`${codec.view}-recent-note`).textContent =
      `“${entry.title}” cannot be opened, because ${reasonOf(error)}.`;
    return undefined;
  }
}

export class Recent<T extends object, Packed> implements Actions {
  readonly timeline: Timeline<T>;
  /** The state that needs no storing: that of `entry`, or the initial one. */
  private unchanged: T | undefined;

  private constructor(
    private readonly codec: Codec<T, Packed>,
    history: History<T>,
    private entry: Entry | undefined,
  ) {
    this.unchanged = history.present;
    this.timeline = new Timeline(codec.view, history);
    this.timeline.watch((state) => {
      if (state !== this.unchanged) this.store();
      if (this.entry) storeSetting(`open ${codec.view}`, this.entry.name);
      this.list();
    });
    addEventListener("storage", () => this.list());
  }

  static async start<T extends object, Packed>(
    codec: Codec<T, Packed>,
  ): Promise<Recent<T, Packed>> {
    const entry = (await migrate(codec)) ?? lastOpened(codec.view);
    const history = entry && (await load(codec, entry));
    return history
      ? new Recent(codec, history, entry)
      : new Recent(codec, historyOf(await codec.initial()), undefined);
  }

  /** Begins a new game. The one before it stays in the list. */
  add(state: T): void {
    this.turnTo(historyOf(state), {});
  }

  async open(entry: Entry): Promise<void> {
    const history = await load(this.codec, entry);
    if (!history) return;
    this.turnTo(history, { entry, unchanged: history.present });
    part(`${this.codec.view}-frame`).scrollIntoView({ block: "nearest" });
  }

  async remove(entry: Entry): Promise<void> {
    removeEntry(entry);
    part(`${this.codec.view}-recent-note`).textContent = "";
    this.list();
    if (entry.name !== this.entry?.name) return;
    const state = await this.codec.initial();
    this.turnTo(historyOf(state), { unchanged: state });
  }

  private turnTo(
    history: History<T>,
    { entry, unchanged }: { entry?: Entry; unchanged?: T },
  ): void {
    [this.entry, this.unchanged] = [entry, unchanged];
    part(`${this.codec.view}-recent-note`).textContent = "";
    this.timeline.open(history);
  }

  private store(): void {
    const { codec, entry } = this;
    const { present, past, future } = this.timeline.history;
    const played = entry?.played === true || codec.isPlayed(present);
    const packed = { present: codec.pack(present), past: nearest(past), future: nearest(future) };
    this.entry = addEntry(codec.view, { ...codec.summary(present), played }, packed, entry);
    this.unchanged = present;
  }

  private list(): void {
    const { view } = this.codec;
    showList(view, entriesOf(view), this.entry?.name ?? "", this);
  }
}
