/** Drawing on a canvas: a board on white with lines of text below it, to be saved as a PNG. */

import { make, context2d } from "./dom";

const MARGIN = 40;
const LINE = 30;
const NOTE_FONT = "20px sans-serif";

function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1) ?? ""} ${word}`;
    if (lines.length && context.measureText(joined).width <= width)
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** `draw` gets a context in which a cell is 100 units wide, and that centres its text. */
export function pictureWithNotes(
  { rows, columns }: { rows: number; columns: number },
  notes: string[],
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const side = Math.max(Math.round(1080 / Math.max(rows, columns)), 48);
  const canvas = make("canvas");
  const context = context2d(canvas);
  const width = Math.max(columns * side, 600);
  context.font = NOTE_FONT;
  const lines = notes.filter(Boolean).flatMap((note) => wrap(context, note, width));
  canvas.width = width + 2 * MARGIN;
  canvas.height = rows * side + lines.length * LINE + 2 * MARGIN;

  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "#505050";
  context.font = NOTE_FONT;
  lines.forEach((line, i) => {
    context.fillText(line, MARGIN, MARGIN + rows * side + (i + 1.3) * LINE);
  });
  context.setTransform(side / 100, 0, 0, side / 100, MARGIN, MARGIN);
  context.textAlign = "center";
  context.textBaseline = "middle";
  draw(context);
  return canvas;
}

export function stroke(
  context: CanvasRenderingContext2D,
  path: string,
  colour: string,
  width: number,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}
