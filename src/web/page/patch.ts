/** The difference between two states, as JSON can hold it. */

/** The new value of each member that changes. For a list, only its new items and its `length`. */
export type Patch = Record<string, unknown>;

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function listDifference(from: unknown[], to: unknown[]): Patch {
  const patch: Patch = from.length === to.length ? {} : { length: to.length };
  to.forEach((item, index) => {
    if (!isSame(from[index], item)) patch[index] = item;
  });
  return patch;
}

/** Both must have the same members, and the same of them must be lists. */
export function difference<T extends object>(from: T, to: T): Patch {
  const patch: Patch = {};
  for (const [name, value] of Object.entries(to)) {
    const old = from[name as keyof T];
    if (!isSame(old, value))
      patch[name] = Array.isArray(old) ? listDifference(old, value as unknown[]) : value;
  }
  return patch;
}

export function patched<T extends object>(state: T, patch: Patch): T {
  const changed: Patch = {};
  for (const [name, change] of Object.entries(patch)) {
    const old = state[name as keyof T];
    changed[name] = Array.isArray(old) ? Object.assign(old.slice(), change) : change;
  }
  return { ...state, ...changed };
}
