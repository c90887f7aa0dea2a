/** Runs the package off the page's thread, a request at a time. */

import { layoutOf, PassdokuError } from "passdoku";
import * as methods from "./methods";
import type { Request } from "./protocol";
import { Refusal, report } from "./reports";

async function answer({ method, values }: Request): Promise<void> {
  try {
    const run = methods[method] as (...values: unknown[]) => Promise<unknown>;
    report({ kind: "reply", value: await run(...values) });
  } catch (error) {
    if (error instanceof PassdokuError || error instanceof Refusal)
      report({ kind: "refusal", message: error.message });
    else report({ kind: "crash", message: String(error) });
  }
}

// Any call loads the library. If that fails, the first request will tell.
let queue: Promise<unknown> = layoutOf().catch(() => undefined);

onmessage = ({ data }: MessageEvent<Request>): void => {
  queue = queue.then(() => answer(data));
};
