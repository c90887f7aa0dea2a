/** The browser's storage, which may be full or forbidden. No passphrase or key may come here. */

import { parsed } from "./untrusted";

const PREFIX = "passdoku/1 ";

/** All tabs share the first. Each tab has the second to itself. */
export type Area = "localStorage" | "sessionStorage";
export const AREAS: readonly Area[] = ["localStorage", "sessionStorage"];

function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export function storedNames(area: Area): string[] {
  const keys = attempt(area, Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function storedText(area: Area, name: string): string | null {
  return attempt(area, (storage) => storage.getItem(PREFIX + name)) ?? null;
}

/** Returns whether it worked. */
export function storeText(area: Area, name: string, text: string): boolean {
  const stored = attempt(area, (storage) => {
    storage.setItem(PREFIX + name, text);
    return true;
  });
  return stored ?? false;
}

export function removeText(area: Area, name: string): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + name));
}

/** Each tab keeps its own setting, and a new tab starts with the latest. */
export function storeSetting(name: string, value: string): void {
  for (const area of AREAS) storeText(area, name, JSON.stringify(value));
}

export function storedSetting(name: string): string {
  const value = parsed(storedText("sessionStorage", name) ?? storedText("localStorage", name));
  return typeof value === "string" ? value : "";
}
