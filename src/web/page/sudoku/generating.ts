/** New games from a passphrase. */

import { fromHex, SAMPLE_KEY } from "../bytes";
import { byId, input, onSubmit, part, select, textArea } from "../dom";
import { askQuickly } from "../engine";
import { Fault, wholeNumber } from "../faults";
import { runJob, type Job } from "../jobs";
import type { Printed } from "../../worker/protocol";
import { listed } from "../words";
import { newGame, type Game } from "./game";

const EASY = 1;
const LAST_NUMBER = 2 ** 32 - 1; // a recipe can name higher ones
const MOST_KIB = 2 ** 20;
const KEY_SETTINGS = ["salt", "kdf-memory", "kdf-passes"];

const isChanged = (id: string): boolean => input(id).value !== input(id).defaultValue;

export async function sampleGame(): Promise<Game> {
  const { recipe } = await askQuickly("recipe", 9, EASY, "", 1);
  return newGame(
    await askQuickly("generate", SAMPLE_KEY, recipe),
    "A sample. Make your own from a passphrase.",
  );
}

const typedRecipe = (): string => textArea("recipe").value.trim();

/** What the folded section holds decides the puzzle, so it must show while that is shut. */
function showWhatIsInUse(): void {
  const hasRecipe = typedRecipe() !== "";
  const inUse = [...(hasRecipe ? ["recipe"] : []), ...KEY_SETTINGS.filter(isChanged)];
  byId("recipe-fields", HTMLFieldSetElement).disabled = hasRecipe;
  part("in-use").textContent = inUse.length ? `In use: ${listed(inUse)}` : "";
}

interface Settings {
  recipe: string;
  hasMore: boolean;
  check: string;
  salt: string;
  kib: number;
  passes: number;
}

/** The salt and cost of the fields, with 0 for a cost that is left as it was. */
function typedKeySettings(): Pick<Settings, "salt" | "kib" | "passes"> {
  const cost = (id: string, least: number, most: number): number =>
    isChanged(id) ? wholeNumber(id, least, most) : 0;
  return {
    salt: input("salt").value,
    kib: cost("kdf-memory", 8, MOST_KIB),
    passes: cost("kdf-passes", 1, 1024),
  };
}

function agreed(field: string, typed: number, printed: number): number {
  if (typed && printed && typed !== printed)
    throw new Fault(field, `the recipe has ${printed}, so give that here too`);
  return typed || printed;
}

function merged(typed: ReturnType<typeof typedKeySettings>, printed: Printed): Settings {
  if (printed.lanes > 1 || printed.kib > MOST_KIB)
    throw new Error("a key with several lanes or over 1 GiB of memory needs the passdoku command");
  if (typed.salt && printed.salt && !printed.saltMatches)
    throw new Fault("salt", "the recipe has another salt, so leave this field empty");
  return {
    ...printed,
    salt: typed.salt || printed.salt,
    kib: agreed("kdf-memory", typed.kib, printed.kib),
    passes: agreed("kdf-passes", typed.passes, printed.passes),
  };
}

/** They are checked here, so that nobody waits for a key only to hear of a slip. */
async function chosenSettings(job: Job): Promise<Settings> {
  const [typed, text] = [typedKeySettings(), typedRecipe()];
  job.stage("Reading the recipe", text ? "recipe" : "make");
  if (text) {
    const printed = await job.ask("printed", text, typed.salt);
    await job.ask("blank", printed.recipe);
    return merged(typed, printed);
  }
  const [size, tier] = [Number(select("size").value), Number(select("difficulty").value)];
  const number = wholeNumber("number", 1, LAST_NUMBER);
  const { recipe } = await job.ask("recipe", size, tier, select("variant").value, number);
  return { ...typed, recipe, hasMore: false, check: "" };
}

async function generate(job: Job): Promise<Game> {
  // All is read at once, since the fields can be changed while it works.
  const passphrase = input("passphrase").value;
  const { recipe, hasMore, check: expected, salt, kib, passes } = await chosenSettings(job);
  job.stage("Turning the passphrase into a key", "passphrase");
  const { key, check, quotedSalt } = await job
    .ask("key", passphrase, salt, kib, passes)
    .catch((error: unknown) => {
      throw error instanceof Error && error.message.startsWith("the salt")
        ? new Fault("salt", error.message)
        : error;
    });
  if (expected && check !== expected)
    throw new Error(`wrong passphrase, salt or cost: the key check is ${check}, not ${expected}`);

  job.stage("Digging", "make");
  const puzzle = await job.ask("generate", fromHex(key), recipe);
  if (hasMore)
    part("make-stopped").textContent =
      "The recipe is for several puzzles, and this is the first. For another, change its number.";
  const origin = [
    `recipe: ${recipe}`,
    `key-check: ${check}`,
    salt && `salt: ${quotedSalt}`,
    kib && `kdf-memory: ${kib}`,
    passes && `kdf-passes: ${passes}`,
  ];
  return newGame(puzzle, origin.filter(Boolean).join(" · "));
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
