/** For JSON from a file or from storage, which may hold anything. */

/** Nothing, if the text is no JSON. */
export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export function members(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value ? (value as Record<string, unknown>) : {};
}

/** Whether it is a list of whole numbers from 0 to `most`. */
export function isNumbers(value: unknown, most: number): value is number[] {
  return Array.isArray(value) && value.every((n) => Number.isInteger(n) && n >= 0 && n <= most);
}
