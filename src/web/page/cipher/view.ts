/** Puts the parts of the EXPERIMENTAL cipher together. */

import { SAMPLE_KEY } from "../bytes";
import { input, onSubmit, part, select } from "../dom";
import { askQuickly } from "../engine";
import { runJob, type Job } from "../jobs";
import { MOST_BYTES, showBits } from "./bits";
import { Dig } from "./dig";
import { startExchange } from "./exchange";
import { BOX, PICTURE_BYTES, showReuse } from "./reuse";

/** The key, and words for whose it is. */
async function keyOf(job: Job, passphrase: string): Promise<[Uint8Array, string]> {
  if (!passphrase) return [SAMPLE_KEY, "a sample key; dig with a passphrase to see your own"];
  job.stage("Turning the passphrase into a key", "cipher-passphrase");
  const { bytes, check } = await job.ask("key", passphrase);
  return [bytes, `the passphrase whose key check is ${check}`];
}

export async function startCipher(): Promise<void> {
  const dig = new Dig();
  const streams: Record<"message" | "picture", Uint8Array> = {
    message: new Uint8Array(),
    picture: new Uint8Array(),
  };

  const digAfresh = async (job: Job): Promise<void> => {
    const side = Number(select("dig-box").value);
    const [key, whose] = await keyOf(job, input("cipher-passphrase").value);
    job.stage("Digging", "dig");
    const box = `${side}x${side}`;
    const dug = await job.ask("dig", key, await job.ask("keystreamRecipe", { box }));
    const message = await job.ask("keystream", key, box, MOST_BYTES);
    const picture = await job.ask("keystream", key, `${BOX}x${BOX}`, PICTURE_BYTES);
    [streams.message, streams.picture] = [message, picture];
    const { size } = dug.layout;
    part("dig-whose").textContent = `This is the first ${size}×${size} mask of ${whose}.`;
    dig.show(dug);
    showBits(streams.message);
    showReuse(streams.picture);
  };

  startExchange();
  onSubmit("dig-form", () => runJob("dig", digAfresh));
  part("dig-box").addEventListener("change", () => void runJob("dig", digAfresh));
  part("cipher-passphrase").addEventListener("input", () => {
    part("dig-whose").textContent = "This mask is not yet that of the passphrase above. Press Dig.";
  });
  part("bits-message").addEventListener("input", () => {
    showBits(streams.message);
  });
  part("reuse-word").addEventListener("input", () => {
    showReuse(streams.picture);
  });
  // As a job, the sample would cancel one that another view has begun.
  await digAfresh({ ask: askQuickly, stage: () => undefined });
}
