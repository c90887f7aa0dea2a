/** The library, in a worker. */

import type { Method, Methods, Request } from "../worker/protocol";
import type { Report } from "../worker/reports";
import { byId } from "./dom";

export type Ask = <M extends Method>(
  method: M,
  ...values: Parameters<Methods[M]>
) => Promise<Awaited<ReturnType<Methods[M]>>>;

export class Cancelled extends Error {}

let source: string | undefined;

export class Engine {
  private worker?: Worker;
  private waiting: { resolve: (reply: never) => void; reject: (error: Error) => void }[] = [];

  constructor(private readonly onProgress?: (done: number, total: number) => void) {}

  readonly ask: Ask = (method, ...values) =>
    new Promise((resolve, reject) => {
      this.start().postMessage({ method, values } satisfies Request);
      this.waiting.push({ resolve, reject });
    });

  /** Loading takes a moment, which is best spent before anyone waits. */
  start(): Worker {
    source ??= URL.createObjectURL(new Blob([byId("worker", HTMLScriptElement).text]));
    if (this.worker) return this.worker;
    this.worker = new Worker(source);
    this.worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      this.hear(data);
    };
    this.worker.onerror = ({ message }): void => {
      this.hear({ kind: "crash", message });
    };
    return this.worker;
  }

  /** A busy worker hears no message, so this ends it. */
  stop(reason: Error = new Cancelled()): void {
    if (!this.waiting.length) return;
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    delete this.worker;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private hear(report: Report): void {
    if (report.kind === "progress") this.onProgress?.(report.done, report.total);
    else if (report.kind === "reply") this.waiting.shift()?.resolve(report.value as never);
    else if (report.kind === "refusal") this.waiting.shift()?.reject(new Error(report.message));
    else this.stop(new Error(`the library stopped: ${report.message}`));
  }
}

/** For questions that take no time, so that they never wait behind a job. */
export const askQuickly: Ask = new Engine().ask;
