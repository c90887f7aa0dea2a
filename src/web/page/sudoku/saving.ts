/** The puzzle, the game or the solution as CSV, text or PNG; and the board on paper. */

import { onClick, part, select } from "../dom";
import { download, downloadPicture } from "../download";
import { askQuickly } from "../engine";
import { runJob } from "../jobs";
import { answer } from "../status";
import type { Timeline } from "../timeline";
import { filled, newGame, positionOf, withoutSolution, withSolution, type Game } from "./game";
import { picture } from "./picture";
import { checkGame } from "./check";

/** `name` still lacks its extension. */
type Save = (game: Game, name: string) => void | Promise<void>;

function asText(extension: "csv" | "txt"): Save {
  return async (game, name) => {
    const asCsv = extension === "csv";
    const text = await askQuickly("write", positionOf(game, filled(game)), asCsv ? "csv" : "grid");
    download(`${name}.${extension}`, new Blob([text], { type: asCsv ? "text/csv" : "text/plain" }));
  };
}

const asPicture: Save = (game, name) => downloadPicture(`${name}.png`, picture(game));

function puzzleOf({ layout, clues, symbols, origin }: Game): Game {
  return newGame({ layout, clues: [...clues], symbols: [...symbols] }, origin);
}

/** Of several solutions, it takes one that has the player's entries. The board stays as it is. */
function saveSolution(game: Game, save: Save): Promise<void> {
  return runJob("save", async (job) => {
    job.stage("Solving", "save");
    const { verdict, solution, problem } = await checkGame(job, withoutSolution(game));
    if (!solution) throw new Error(problem);
    const unique = verdict === "unique";
    await save(withSolution(puzzleOf(game), solution, unique), "sudoku-solution");
    if (!unique) answer("sudoku", "What was saved is one of several solutions.");
  });
}

export function startSaving(games: Timeline<Game>): void {
  const choice = select("save");
  const saveChosen = (save: Save): void | Promise<void> => {
    if (choice.value === "solution") return saveSolution(games.now, save);
    return choice.value === "game"
      ? save(games.now, "sudoku-game")
      : save(puzzleOf(games.now), "sudoku");
  };
  const choose = (value: string): void => {
    choice.value = value;
    part("game-note").hidden = value !== "game";
  };

  onClick("save-csv", () => saveChosen(asText("csv")));
  onClick("save-text", () => saveChosen(asText("txt")));
  onClick("save-png", () => saveChosen(asPicture));
  onClick("print", () => print());
  choice.addEventListener("change", () => choose(choice.value));
  games.onOpen(() => choose("puzzle"));
  games.watch(({ layout }) => (part("csv-note").hidden = layout.usual));
}
