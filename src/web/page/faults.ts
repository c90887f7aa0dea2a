/** Messages beside the fields that caused them. Field `x` has its message in `x-fault`. */

import { input, part } from "./dom";
import { reasonOf, sentence } from "./words";

/** An error that knows its field. */
export class Fault extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export function showFault(fallback: string, error: unknown): void {
  const field = error instanceof Fault ? error.field : fallback;
  const note = part(`${field}-fault`);
  note.textContent = sentence(reasonOf(error));
  note.closest("details")?.setAttribute("open", "");
  note.scrollIntoView({ block: "nearest" });
  if (part(field).matches("input, textarea")) part(field).setAttribute("aria-invalid", "true");
}

export function clearFaults(): void {
  for (const note of document.querySelectorAll(".fault")) note.textContent = "";
  for (const field of document.querySelectorAll("[aria-invalid]"))
    field.removeAttribute("aria-invalid");
}

export function wholeNumber(field: string, least: number, most: number): number {
  const text = input(field).value.trim();
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Fault(field, `give a whole number from ${least} to ${most.toLocaleString("en")}`);
}
