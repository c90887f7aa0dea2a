/** Encrypting and decrypting text, in the armor that the command reads and writes. */

import { fromHex } from "../bytes";
import { input, onClick, onSubmit, part, select, textArea } from "../dom";
import { download } from "../download";
import { Fault } from "../faults";
import { expect, runJob, type Job } from "../jobs";

const MOST_CHARACTERS = 1_000_000;

function contentOf(field: string, most: number): string {
  const { value } = textArea(field);
  if (value.length > most)
    throw new Fault(
      field,
      `the page takes up to ${most.toLocaleString("en")} characters; the command takes more`,
    );
  return value;
}

/** The library names the passphrase first where that is at fault. */
function blame(error: unknown): never {
  const isPassphrase = error instanceof Error && /^(the|wrong) passphrase/.test(error.message);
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
  part("encrypted-box").hidden = true; // or a failure would stand beside an earlier result
  const message = contentOf("plaintext", MOST_CHARACTERS);
  expect(new Blob([message]).size);
  const passphrase = input("cipher-passphrase").value;
  const { armor } = await job
    .ask("encrypt", passphrase, message, Number(select("mode").value))
    .catch(blame);
  showResult("encrypted", armor);
}

async function decrypt(job: Job): Promise<void> {
  job.stage("Decrypting", "armor");
  part("decrypted-box").hidden = true;
  const armor = contentOf("armor", 5 * MOST_CHARACTERS);
  expect(0.73 * armor.length); // of base64 in lines
  const bytes = fromHex(
    (await job.ask("decrypt", input("cipher-passphrase").value, armor).catch(blame)).bytes,
  );
  try {
    showResult("decrypted", new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    download("decrypted.bin", new Blob([bytes]));
    showResult("decrypted", "(The message is no text, so it was saved as decrypted.bin.)");
  }
}

export function startExchange(): void {
  onSubmit("encrypt-form", () => runJob(encrypt));
  onSubmit("decrypt-form", () => runJob(decrypt));
  onClick("save-armor", () => {
    download("message.pdk", new Blob([textArea("encrypted").value]));
  });
}
