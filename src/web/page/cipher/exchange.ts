/** Encrypting and decrypting text, in the armor that the command reads and writes. */

import type { EncryptOptions } from "passdoku";
import { input, onClick, onSubmit, part, select, textArea } from "../dom";
import { download } from "../download";
import { Fault } from "../faults";
import { expect, runJob, type Job } from "../jobs";

const MOST_CHARACTERS = 1_000_000;
const SLOW = "This will take over a minute. Hashed mode is fast.";

function contentOf(field: string, most: number): Uint8Array {
  const { value } = textArea(field);
  if (value.length > most)
    throw new Fault(
      field,
      `the page takes up to ${most.toLocaleString("en")} characters; the command takes more`,
    );
  return new TextEncoder().encode(value);
}

/** The library names the passphrase first where that is at fault. */
function blame(error: unknown): never {
  const isPassphrase = error instanceof Error && /^(the |wrong )?passphrase/.test(error.message);
  throw isPassphrase ? new Fault("cipher-passphrase", error.message) : error;
}

function showResult(field: string, text: string): void {
  part(`${field}-box`).hidden = false;
  textArea(field).value = text;
  textArea(field).setSelectionRange(0, 0);
  textArea(field).focus();
}

async function encrypt(job: Job): Promise<void> {
  job.stage("Encrypting", "plaintext");
  const message = contentOf("plaintext", MOST_CHARACTERS);
  const mode = select("mode").value as EncryptOptions["mode"];
  expect(message.length, mode === "hashed" ? "" : SLOW);
  const passphrase = input("cipher-passphrase").value;
  const armor = await job.ask("encrypt", passphrase, message, mode).catch(blame);
  showResult("encrypted", armor);
}

async function decrypt(job: Job): Promise<void> {
  job.stage("Decrypting", "armor");
  const armor = contentOf("armor", 5 * MOST_CHARACTERS);
  expect(0.73 * armor.length); // of base64 in lines
  const bytes = await job.ask("decrypt", input("cipher-passphrase").value, armor).catch(blame);
  try {
    showResult("decrypted", new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    download("decrypted.bin", new Blob([bytes.slice()]));
    showResult("decrypted", "(The message is no text, so it was saved as decrypted.bin.)");
  }
}

/** A result lasts only as long as the fields that it came from, and so does the work on it. */
function startForm(
  name: string,
  fields: string[],
  result: string,
  work: (job: Job) => Promise<void>,
): void {
  let unchanged = new AbortController();
  const dropResult = (): void => {
    part(`${result}-box`).hidden = true;
    textArea(result).value = "";
  };
  for (const field of fields)
    part(field).addEventListener("input", () => {
      dropResult();
      unchanged.abort();
      unchanged = new AbortController();
    });
  onSubmit(`${name}-form`, () => {
    dropResult();
    return runJob(name, work, unchanged.signal);
  });
}

function warnOfMode(): void {
  part("mask-warning").hidden = select("mode").value !== "mask";
}

export function startExchange(): void {
  startForm("encrypt", ["cipher-passphrase", "plaintext", "mode"], "encrypted", encrypt);
  startForm("decrypt", ["cipher-passphrase", "armor"], "decrypted", decrypt);
  part("mode").addEventListener("change", warnOfMode);
  warnOfMode();
  onClick("save-armor", () => {
    download("message.pdk", new Blob([textArea("encrypted").value]));
  });
}
