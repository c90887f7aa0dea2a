/** What outlasts a reload. No passphrase or key may come here. */

import { part } from "./dom";

const PREFIX = "passdoku/1 ";

export function store(name: string, value: unknown): void {
  try {
    const json = JSON.stringify(value);
    sessionStorage.setItem(PREFIX + name, json); // which no other tab can overwrite
    localStorage.setItem(PREFIX + name, json);
  } catch {
    part("no-storage").hidden = false;
  }
}

/** The caller must check it: it may be missing, or damaged. */
export function stored(name: string): unknown {
  try {
    const key = PREFIX + name;
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function members(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value ? (value as Record<string, unknown>) : {};
}

/** Whether it is a list of whole numbers from 0 to `most`. */
export function isNumbers(value: unknown, most: number): value is number[] {
  return Array.isArray(value) && value.every((n) => Number.isInteger(n) && n >= 0 && n <= most);
}
