/** Work that may take long: one job at a time, with its progress and a Cancel button. */

import { byId, input, onClick, part } from "./dom";
import { Cancelled, Engine, type Ask } from "./engine";
import { clearFaults, showFault } from "./faults";

const BAR_DELAY = 200; // ms before the bar shows
const SAMPLE = 1000; // ms of progress from which its pace is judged
const MINUTE = 60_000;

export interface Job {
  readonly ask: Ask;
  /** Says what it is doing now, and by the id of which field a failure would belong. */
  stage(label: string, field: string): void;
}

/** Of the current stage. `start` is its first report, since the key that comes before has none. */
interface Expectation {
  total: number;
  advice: string;
  start?: { time: number; share: number };
}

const bar = byId("job-progress", HTMLProgressElement);
let expected: Expectation = { total: 0, advice: "" };
let current: { name: string; control: AbortController } | undefined;

const engine = new Engine((done, total) => {
  if (!total && !expected.total) return;
  const [time, share] = [performance.now(), done / (total || expected.total)];
  const start = (expected.start ??= { time, share });
  bar.value = share;
  if (time - start.time > Math.max(SAMPLE, MINUTE * (share - start.share)))
    part("job-advice").textContent = expected.advice;
});

/** For a stage whose total the library cannot know. `advice` shows if it will take over a minute. */
export function expect(total: number, advice = ""): void {
  expected = { total, advice };
  part("job-advice").textContent = "";
}

/**
 * Stops any other job, and is stopped by `relevance`, such as when its puzzle changes. A job that is
 * stopped says so in the element `name-stopped`, unless one of the same name takes its place.
 */
export async function runJob(
  name: string,
  work: (job: Job) => Promise<void>,
  relevance?: AbortSignal,
): Promise<void> {
  current?.control.abort(current.name === name ? "" : "was stopped, because other work began");
  const own = new AbortController();
  const done = new AbortController();
  current = { name, control: own };
  relevance?.addEventListener("abort", () => own.abort("was stopped, because its input changed"), {
    signal: done.signal,
  });
  own.signal.addEventListener("abort", () => engine.stop(), { signal: done.signal });
  const timer = setTimeout(() => (part("job").hidden = false), BAR_DELAY);
  const focused = document.activeElement;
  const note = part(`${name}-stopped`);

  let [doing, blamed] = ["", ""];
  note.textContent = "";
  clearFaults();
  try {
    await work({
      get ask() {
        if (own.signal.aborted) throw new Cancelled();
        return engine.ask;
      },
      stage(label, field) {
        [doing, blamed] = [label, field];
        part("job-label").textContent = `${label}…`;
        bar.removeAttribute("value");
        expect(0);
      },
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) showFault(blamed, error);
    else if (own.signal.reason) note.textContent = `${doing} ${String(own.signal.reason)}.`;
  }

  done.abort();
  clearTimeout(timer);
  if (current.control !== own) return;
  if (part("job").contains(document.activeElement) && focused instanceof HTMLElement)
    focused.focus();
  part("job").hidden = true;
  engine.start();
}

/** A worker's first key takes twice as long, to find its memory. That can pass as someone types. */
function warmUp(): void {
  const kdfMemory = Number(input("kdf-memory").defaultValue);
  engine.ask("key", "any", { kdfMemory, kdfPasses: 1 }).catch(() => undefined);
}

export function startJobs(): void {
  const cancel = (): void => current?.control.abort("was cancelled");
  input("passphrase").addEventListener("focus", warmUp, { once: true });
  onClick("job-cancel", cancel);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancel();
  });
  engine.start();
}
