/** Work that may take long: one job at a time, with its progress and a Cancel button. */

import { byId, input, onClick, part } from "./dom";
import { Cancelled, Engine, type Ask } from "./engine";
import { clearFaults, showFault } from "./faults";

const PATIENCE = 200; // ms before the bar shows

export interface Job {
  readonly ask: Ask;
  /** Says what it is doing now, and by the id of which field a failure would belong. */
  stage(label: string, field: string): void;
}

const bar = byId("job-progress", HTMLProgressElement);
let expected = 0;
let current: AbortController | undefined;

const engine = new Engine((done, total) => {
  if (total || expected) bar.value = done / (total || expected);
});

/** For a stage whose total the library cannot know. */
export function expect(total: number): void {
  expected = total;
}

/** Cancels any other job. `relevance` cancels this one, such as when its puzzle changes. */
export async function runJob(
  work: (job: Job) => Promise<void>,
  relevance?: AbortSignal,
): Promise<void> {
  current?.abort();
  const own = (current = new AbortController());
  const done = new AbortController();
  relevance?.addEventListener(
    "abort",
    () => {
      own.abort();
    },
    { signal: done.signal },
  );
  own.signal.addEventListener(
    "abort",
    () => {
      engine.stop();
    },
    { signal: done.signal },
  );
  const timer = setTimeout(() => (part("job").hidden = false), PATIENCE);
  const focused = document.activeElement;

  let blamed = "";
  clearFaults();
  try {
    await work({
      get ask() {
        if (own.signal.aborted) throw new Cancelled();
        return engine.ask;
      },
      stage(label, field) {
        part("job-label").textContent = `${label}…`;
        bar.removeAttribute("value");
        [blamed, expected] = [field, 0];
      },
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) showFault(blamed, error);
  }

  done.abort();
  clearTimeout(timer);
  if (current !== own) return;
  if (part("job").contains(document.activeElement) && focused instanceof HTMLElement)
    focused.focus();
  part("job").hidden = true;
  engine.start();
}

/** A worker's first key takes twice as long, to find its memory. That can pass as someone types. */
function warmUp(): void {
  const memory = Number(input("kdf-memory").defaultValue);
  engine.ask("key", "any", "", memory, 1).catch(() => undefined);
}

export function startJobs(): void {
  input("passphrase").addEventListener("focus", warmUp, { once: true });
  onClick("job-cancel", () => current?.abort());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") current?.abort();
  });
  engine.start();
}
