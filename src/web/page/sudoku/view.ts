/** Puts the parts of the sudoku together. */

import { byId, input, part, select } from "../dom";
import { Recent } from "../recent/recent";
import { tell } from "../status";
import { storedSetting, storeSetting } from "../storage";
import { counted } from "../words";
import { SolverButtons } from "./solving";
import { Board } from "./board";
import { GAME_CODEC } from "./codec";
import { filled, FULL, hasOwnEntries, type Game } from "./game";
import { SymbolInput } from "./input";
import { startGenerating } from "./generating";
import { startOpening } from "./opening";
import { showPalette } from "./palette";
import { startSaving } from "./saving";
import { hasOwnSymbols, symbolsOf } from "./symbols";

function usualStatus(game: Game): string {
  return game.setting
    ? "Put in the clues. Then Check, Hint or Solve; or switch off Edit clues, and play."
    : "Choose a cell and type, or drag a symbol onto it.";
}

function outcomeOf(game: Game): string {
  return game.outcome || (hasOwnEntries(game) ? "Solved. Well done!" : FULL);
}

function describe(game: Game): void {
  const own = byId("own-symbols", HTMLOptionElement);
  own.hidden = own.disabled = !hasOwnSymbols(game);
  if (!select("symbols").value || (own.selected && own.hidden)) select("symbols").value = "digits";
  input("setting").checked = game.setting;
  part("rules").textContent = game.layout.rules;
  part("origin").textContent = game.origin;
}

export async function startSudoku(): Promise<void> {
  const recent = await Recent.start(GAME_CODEC);
  const games = recent.timeline;
  const board = new Board(games.now);
  const symbolInput = new SymbolInput(games, board.grid);

  const show = async (game: Game): Promise<void> => {
    describe(game);
    showPalette(symbolsOf(game), board.grid, symbolInput.put);
    const usual = usualStatus(game);
    tell("sudoku", usual);
    const clashes = await board.show(game);
    if (!clashes || part("sudoku-status").textContent !== usual) return;
    if (clashes.length) tell("sudoku", `${counted(clashes.length, "cell")} clash.`, "bad");
    else if (filled(game).every(Boolean)) tell("sudoku", outcomeOf(game), "good");
  };
  const play = (game: Game, takeFocus = true): void => {
    recent.add(game);
    if (!takeFocus) return;
    part("sudoku-frame").scrollIntoView({ block: "nearest" });
    board.grid.focus(0);
  };

  select("symbols").value = storedSetting("symbols");
  games.onOpen((game) => {
    if (hasOwnSymbols(game)) select("symbols").value = "own";
  });
  games.watch((game) => {
    void show(game);
    storeSetting("symbols", select("symbols").value);
  });
  new SolverButtons(games, board);
  select("symbols").addEventListener("change", () => {
    games.adjust(games.now);
  });
  input("setting").addEventListener("change", () => {
    games.adjust({ ...games.now, setting: input("setting").checked });
  });
  startGenerating(play);
  startOpening(play);
  startSaving(games);
}
