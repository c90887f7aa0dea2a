/** The player's own puzzles: an empty grid, or text that is typed, pasted, opened or dropped. */

import { input, isTyping, onClick, onSubmit, part, select, textArea } from "../dom";
import { Cancelled } from "../engine";
import { runJob, type Job } from "../jobs";
import { newGame, type Game } from "./game";

const MOST_MIB = 16;

function chosenShape(): { size: number | undefined; variant: string } {
  const size = Number(select("own-size").value) || undefined;
  return { size, variant: select("own-variant").value };
}

async function blank(job: Job): Promise<Game> {
  job.stage("Laying out the grid", "blank");
  const { size = 9, variant } = chosenShape();
  return newGame({ layout: await job.ask("blank", { size, variant }) }, "");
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
        const shape = chosenShape();
        const puzzle = await job.ask("read", new Uint8Array(await content.arrayBuffer()), shape);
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
        if (!name || !(error instanceof Error) || error instanceof Cancelled) throw error;
        throw new Error(`in ${name}: ${error.message}`);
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
