/** New games from a passphrase. */

import { fromHex, SAMPLE_KEY } from "../bytes";
import { byId, input, onSubmit, part, select } from "../dom";
import { askQuickly } from "../engine";
import { Fault, wholeNumber } from "../faults";
import { runJob, type Job } from "../jobs";
import { listed } from "../words";
import { newGame, type Game } from "./game";

const EASY = 1;
const LAST_NUMBER = 2 ** 32 - 1; // a recipe can name higher ones
const KEY_SETTINGS = ["salt", "kdf-memory", "kdf-passes"];

const isChanged = (id: string): boolean => input(id).value !== input(id).defaultValue;

export async function sampleGame(): Promise<Game> {
  const { recipe } = await askQuickly("recipe", 9, EASY, "", 1);
  return newGame(
    await askQuickly("generate", SAMPLE_KEY, recipe),
    "A sample. Make your own from a passphrase.",
  );
}

function typedRecipe(): string {
  return input("recipe")
    .value.trim()
    .replace(/^(#\s*)?recipe:\s*/, "");
}

/** What the folded section holds decides the puzzle, so it must show while that is shut. */
function showWhatIsInUse(): void {
  const hasRecipe = typedRecipe() !== "";
  const inUse = [...(hasRecipe ? ["recipe"] : []), ...KEY_SETTINGS.filter(isChanged)];
  byId("recipe-fields", HTMLFieldSetElement).disabled = hasRecipe;
  part("in-use").textContent = inUse.length ? `In use: ${listed(inUse)}` : "";
}

/** It is checked here, so that nobody waits for a key only to hear of a slip. */
async function chosenRecipe(job: Job): Promise<string> {
  const typed = typedRecipe();
  job.stage("Reading the recipe", typed ? "recipe" : "make");
  if (typed) {
    await job.ask("blank", typed);
    return typed;
  }
  const [size, tier] = [Number(select("size").value), Number(select("difficulty").value)];
  const number = wholeNumber("number", 1, LAST_NUMBER);
  return (await job.ask("recipe", size, tier, select("variant").value, number)).recipe;
}

async function generate(job: Job): Promise<Game> {
  // All is read at once, since the fields can be changed while it works.
  const [passphrase, salt] = [input("passphrase").value, input("salt").value];
  const cost = [wholeNumber("kdf-memory", 8, 2 ** 20), wholeNumber("kdf-passes", 1, 1024)] as const;
  const settings = KEY_SETTINGS.filter(isChanged)
    .map((id) => ` · ${id}: ${input(id).value}`)
    .join("");
  const recipe = await chosenRecipe(job);
  job.stage("Turning the passphrase into a key", "passphrase");
  const { key, check } = await job.ask("key", passphrase, salt, ...cost).catch((error: unknown) => {
    throw error instanceof Error && error.message.startsWith("the salt")
      ? new Fault("salt", error.message)
      : error;
  });

  job.stage("Digging", "make");
  return newGame(
    await job.ask("generate", fromHex(key), recipe),
    `recipe: ${recipe} · key-check: ${check}${settings}`,
  );
}

export function startGenerating(play: (game: Game, takeFocus?: boolean) => void): void {
  let edits = 0;
  addEventListener("input", () => edits++);
  part("make-form").addEventListener("input", showWhatIsInUse);
  showWhatIsInUse();
  onSubmit("make-form", () =>
    runJob("make", async (job) => {
      const before = edits;
      play(await generate(job), edits === before);
    }),
  );
}
