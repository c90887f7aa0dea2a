import { pictureWithNotes, stroke } from "../canvas";
import { filled, type Game } from "./game";
import { backgroundOf, linesOf } from "./lines";
import { symbolsOf, typeShare } from "./symbols";

export function picture(game: Game): HTMLCanvasElement {
  const { layout, clues } = game;
  const [symbols, cells, lines] = [symbolsOf(game), filled(game), linesOf(layout)];
  const size = 100 * typeShare(symbols);
  return pictureWithNotes(layout, [layout.rules, game.origin, game.outcome], (context) => {
    layout.cells.forEach((cell, index) => {
      const [x, y] = [100 * cell.column, 100 * cell.row];
      context.fillStyle = backgroundOf(cell) ?? "#fff";
      context.fillRect(x, y, 100, 100);
      context.fillStyle = "#505050";
      context.font = "22px sans-serif";
      context.fillText(cell.tags, x + 8 + context.measureText(cell.tags).width / 2, y + 17);
      context.fillStyle = clues[index] ? "#000" : "#3f6ea5";
      context.font = clues[index] ? `bold ${size}px sans-serif` : `${0.85 * size}px sans-serif`;
      context.fillText(symbols[(cells[index] ?? 0) - 1] ?? "", x + 50, y + 54, 88);
    });
    const thick = Math.min(3 + layout.columns / 6, 8);
    context.lineCap = "square";
    stroke(context, lines.diagonal, "#9aa8b880", 2);
    stroke(context, lines.thin, "#707070", thick / 4);
    stroke(context, lines.thick, "#000", thick);
  });
}
