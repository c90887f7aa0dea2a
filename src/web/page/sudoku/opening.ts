/** The player's own puzzles: an empty grid, or text that is typed, pasted, opened or dropped. */

import type { Puzzle } from "../../worker/protocol";
import { input, isTyping, onClick, onSubmit, part, select, textArea } from "../dom";
import { Cancelled } from "../engine";
import { runJob, type Job } from "../jobs";
import { newGame, type Game } from "./game";
import { cellsOfJson, layoutOfJson, parseJson, textOfJson } from "./json";

const MOST_MIB = 16;

/** The reader's advice is for the command. */
const ADVICE: [RegExp, string][] = [
  [/say --size/, "choose its size here"],
  [/give that file with --layout/, "open its JSON instead"],
  [/; say --symbols.*/, "; the command's --symbols can say which"],
  [/(; say --box|; --help lists them|; --symbols takes others|, or --layout)$/, ""],
];

function decoded(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function gamesInXml(text: string): string {
  const games = new DOMParser().parseFromString(text, "text/xml").querySelectorAll("game[data]");
  const lines = Array.from(games, (game) => game.getAttribute("data") ?? "");
  if (!lines.length || !lines.every((line) => /^\d{81}$/.test(line)))
    throw new Error("it is no collection of OpenSudoku; the command's convert may read it");
  return lines.join("\n");
}

async function read(job: Job, bytes: Uint8Array): Promise<Puzzle & { count: number }> {
  const readText = (text: Uint8Array): Promise<Puzzle & { count: number }> =>
    job.ask("read", text, Number(select("own-size").value), select("own-variant").value);
  const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);
  const text = decoded(bytes);
  if (/^\s*<(\?xml|opensudoku)/.test(text)) return readText(encoded(gamesInXml(text)));
  if (!/^\s*(\[\s*)?\{\s*"/.test(text)) return readText(bytes);

  const { object, count } = parseJson(text);
  const plainly = textOfJson(object, select("own-variant").value);
  if (plainly) return { ...(await readText(encoded(plainly))), count };
  const cells = cellsOfJson(object);
  return {
    ...(await job.ask("adopt", layoutOfJson(object, cells.length), Uint8Array.from(cells))),
    count,
  };
}

async function blank(job: Job): Promise<Game> {
  job.stage("Laying out the grid", "blank");
  const { recipe } = await job.ask(
    "recipe",
    Number(select("own-size").value) || 9,
    0,
    select("own-variant").value,
    1,
  );
  return newGame(await job.ask("blank", recipe), "");
}

export function startOpening(play: (game: Game) => void): void {
  const box = textArea("pasted");
  let isBeingTyped = false;
  const playOwn = (game: Game): void => {
    // These would misread the next puzzle, and without them this text would be misread.
    const choices = [select("own-size"), select("own-variant")];
    if (choices.some((choice) => choice.selectedIndex > 0)) box.value = "";
    for (const choice of choices) choice.selectedIndex = 0;
    play(game);
  };
  const open = (content: Blob, field: string, name = ""): Promise<void> =>
    runJob("own", async (job) => {
      job.stage("Reading", field);
      try {
        if (content.size > MOST_MIB * 2 ** 20) throw new Error(`it is over ${MOST_MIB} MiB`);
        const puzzle = await read(job, new Uint8Array(await content.arrayBuffer()));
        const which =
          puzzle.count > 1
            ? `The first of ${puzzle.count.toLocaleString("en")} puzzles from`
            : "From";
        const marked = puzzle.marks.some((marks) => marks.length > 0);
        const caveat = marked
          ? ". Its pencil marks are only notes, which Solve does not heed."
          : "";
        playOwn(newGame(puzzle, `${which} ${name || "pasted text"}${caveat}`));
      } catch (error) {
        if (!(error instanceof Error) || error instanceof Cancelled) throw error;
        const message = ADVICE.reduce(
          (text, [old, ours]) => text.replace(old, ours),
          error.message,
        );
        throw new Error(name ? `in ${name}: ${message}` : message);
      }
    });
  const openFile = (file?: File): void => {
    if (file) void open(file, "file", file.name);
  };

  onClick("blank", () => runJob("own", async (job) => playOwn(await blank(job))));
  onSubmit("own-form", () => {
    isBeingTyped = false;
    return open(new Blob([box.value]), "pasted");
  });
  box.addEventListener("input", (event) => {
    isBeingTyped = (event as InputEvent).inputType !== "insertFromPaste";
  });
  // A paste is a new puzzle, unless it is a part of one that is being typed.
  box.addEventListener("paste", () => {
    if (!isBeingTyped && box.selectionStart === box.selectionEnd) box.select();
  });
  input("file").addEventListener("change", () => {
    openFile(input("file").files?.[0]);
    input("file").value = ""; // so that the same file can be chosen again
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (part("sudoku").hidden || isTyping(event) || !text) return;
    [box.value, isBeingTyped] = [text, false];
    void open(new Blob([text]), "pasted", "the pasted text");
  });
  for (const type of ["dragover", "drop"] as const)
    part("sudoku").addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      openFile(event.dataTransfer.files[0]);
    });
}
