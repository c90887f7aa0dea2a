/** New games from a passphrase. */

import type { Cost, Tier } from "passdoku";
import { SAMPLE_KEY } from "../bytes";
import { byId, input, onSubmit, part, select, textArea } from "../dom";
import { askQuickly } from "../engine";
import { Fault, wholeNumber } from "../faults";
import { runJob, type Job } from "../jobs";
import { listed } from "../words";
import { newGame, type Game } from "./game";

const LAST_NUMBER = 2 ** 32 - 1; // a recipe can name higher ones
const MOST_KIB = 2 ** 20;
const KEY_SETTINGS = ["salt", "kdf-memory", "kdf-passes"];

const isChanged = (id: string): boolean => input(id).value !== input(id).defaultValue;

export async function sampleGame(): Promise<Game> {
  const recipe = await askQuickly("recipe", { size: 9, difficulty: "easy" });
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

type KeySettings = Cost & { salt: string };

interface Settings {
  recipe: string;
  key: KeySettings;
  /** What a printed recipe says besides. */
  keyCheck?: string | undefined;
  hasMore?: boolean;
}

/** The salt and cost of the fields, without a cost that is left as it was. */
function typedKeySettings(): KeySettings {
  const cost = (id: string, least: number, most: number): number | undefined =>
    isChanged(id) ? wholeNumber(id, least, most) : undefined;
  return {
    salt: input("salt").value,
    kdfMemory: cost("kdf-memory", 8, MOST_KIB),
    kdfPasses: cost("kdf-passes", 1, 1024),
  };
}

function agreed(field: string, typed?: number, printed?: number): number | undefined {
  if (typed && printed && typed !== printed)
    throw new Fault(field, `the recipe has ${printed}, so give that here too`);
  return typed ?? printed;
}

async function printedSettings(job: Job, text: string, typed: KeySettings): Promise<Settings> {
  const printed = await job.ask("readRecipes", text, { salt: typed.salt });
  const { recipes, keyCheck, salt = "", kdfMemory, kdfPasses, kdfLanes } = printed;
  const recipe = await job.ask("recipe", { recipe: recipes[0]?.line });
  if (kdfMemory && kdfMemory > MOST_KIB)
    throw new Error("a key with over 1 GiB of memory needs the passdoku command");
  if (typed.salt && salt && !printed.saltMatches)
    throw new Fault("salt", "the recipe has another salt, so leave this field empty");
  const key = {
    salt: typed.salt || salt,
    kdfMemory: agreed("kdf-memory", typed.kdfMemory, kdfMemory),
    kdfPasses: agreed("kdf-passes", typed.kdfPasses, kdfPasses),
    kdfLanes,
  };
  return { recipe, key, keyCheck, hasMore: recipes.some(({ count }, i) => i > 0 || count > 1) };
}

/** They are checked here, so that nobody waits for a key only to hear of a slip. */
async function chosenSettings(job: Job): Promise<Settings> {
  const [key, text] = [typedKeySettings(), typedRecipe()];
  job.stage("Reading the recipe", text ? "recipe" : "make");
  if (text) return printedSettings(job, text, key);
  const recipe = await job.ask("recipe", {
    size: Number(select("size").value),
    difficulty: (select("difficulty").value || undefined) as Tier | undefined,
    variant: select("variant").value,
    number: wholeNumber("number", 1, LAST_NUMBER),
  });
  return { recipe, key };
}

/** The library names the salt first where that is at fault. */
function blame(error: unknown): never {
  const isSalt = error instanceof Error && /^(the )?salt/.test(error.message);
  throw isSalt ? new Fault("salt", error.message) : error;
}

async function generate(job: Job): Promise<Game> {
  // All is read at once, since the fields can be changed while it works.
  const passphrase = input("passphrase").value;
  const { recipe, key, keyCheck, hasMore } = await chosenSettings(job);
  job.stage("Turning the passphrase into a key", "passphrase");
  const { bytes, check, settings } = await job.ask("key", passphrase, key).catch(blame);
  if (keyCheck && check !== keyCheck)
    throw new Error(`wrong passphrase, salt or cost: the key check is ${check}, not ${keyCheck}`);

  job.stage("Digging", "make");
  const puzzle = await job.ask("generate", bytes, recipe);
  if (hasMore)
    part("make-stopped").textContent =
      "The recipe is for several puzzles, and this is the first. For another, change its number.";
  return newGame(puzzle, [`recipe: ${recipe}`, ...settings].join(" · "));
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
