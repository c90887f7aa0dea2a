/**
 * Games in local storage, each as two lines of JSON: a header for the list, and a body.
 *
 * No entry is ever overwritten. A change is stored under a new name, and only then is the entry that
 * it came from removed. So if two tabs change one game, there are two entries, and a write that
 * fails leaves the entry before it.
 */

import { part } from "../dom";
import { removeText, storedNames, storedText, storeText } from "../storage";
import { members, parsed } from "../untrusted";

const MOST_ENTRIES = 30; // of each view

export interface Summary {
  readonly title: string;
  readonly detail: string;
}

export interface Entry extends Summary {
  /** `recent VIEW GAME REVISION`, of which the last two are random. */
  readonly name: string;
  /** Whether it holds any work of the player's. */
  readonly played: boolean;
  readonly time: number;
}

/** What storage has refused so far. It stands in for the entry that it `replaces`. */
const unstored = new Map<string, { text: string; replaces: string }>();

function randomWord(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** FNV-1a. With it, a body needs no checking of its members and of each step. */
function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum;
}

function textOf(name: string): string {
  return unstored.get(name)?.text ?? storedText("localStorage", name) ?? "";
}

function headerOf(text: string): Record<string, unknown> {
  return members(parsed(text.split("\n", 1).join()));
}

function entryOf(name: string): Entry {
  const { title, detail, played, time } = headerOf(textOf(name));
  return typeof title === "string" && typeof detail === "string" && typeof time === "number"
    ? { name, title, detail, played: played === true, time }
    : { name, title: "Damaged", detail: "", played: false, time: 0 };
}

function flush(): void {
  for (const [name, { text, replaces }] of unstored) {
    if (!storeText("localStorage", name, text)) continue;
    removeText("localStorage", replaces);
    unstored.delete(name);
  }
  part("no-storage").hidden = isAllStored();
}

export function isAllStored(): boolean {
  return unstored.size === 0;
}

/** The part of an entry's name that all revisions of its game share. */
export function gameOf(name: string): string {
  return name.split(" ", 3).join(" ");
}

/** The latest first. */
export function entriesOf(view: string): Entry[] {
  const replaced = Array.from(unstored.values(), ({ replaces }) => replaces);
  return [...unstored.keys(), ...storedNames("localStorage")]
    .filter((name) => name.startsWith(`recent ${view} `) && !replaced.includes(name))
    .map(entryOf)
    .sort((a, b) => b.time - a.time);
}

/** What `addEntry` was given. */
export function bodyOf({ name }: Entry): unknown {
  const text = textOf(name);
  const body = text.slice(text.indexOf("\n") + 1);
  if (headerOf(text).checksum !== checksum(body)) throw new Error("what is stored is damaged");
  return JSON.parse(body);
}

export function removeEntry({ name }: Entry): void {
  removeText("localStorage", unstored.get(name)?.replaces ?? name);
  unstored.delete(name);
  flush();
}

/** Adds a game, or a revision in place of `previous`. To make room, unplayed games go first. */
export function addEntry(
  view: string,
  header: Summary & { played: boolean },
  content: unknown,
  previous?: Entry,
): Entry {
  const old = previous?.name ?? `recent ${view} ${randomWord()}`;
  const entry = { ...header, name: `${gameOf(old)} ${randomWord()}`, time: Date.now() };
  const others = entriesOf(view).filter(({ name }) => name !== old);
  others.sort((a, b) => Number(b.played) - Number(a.played));
  for (const surplus of others.slice(MOST_ENTRIES - 1)) removeEntry(surplus);

  const body = JSON.stringify(content);
  const head = JSON.stringify({ ...header, time: entry.time, checksum: checksum(body) });
  unstored.set(entry.name, {
    text: `${head}\n${body}`,
    replaces: unstored.get(old)?.replaces ?? old,
  });
  unstored.delete(old);
  flush();
  return entry;
}
