/** A picture under one mask that is used for every row, and under a fresh mask for each. */

import { bitAt } from "../bytes";
import { byId, input, make, part, context2d } from "../dom";

/** A row is one mask of this box. */
export const BOX = 4;
const [WIDTH, HEIGHT] = [BOX ** 4, 160];
export const PICTURE_BYTES = (WIDTH * HEIGHT) / 8;

type Picture = (x: number, y: number) => number;

/** Shaded with level lines, like an engraving. Its top row is blank. */
function pictureOf(word: string): Picture {
  const canvas = make("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEIGHT];
  const context = context2d(canvas);
  context.font = "bold 96px sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(word, WIDTH / 2, HEIGHT / 2 + 4, WIDTH - 20);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return (x, y) => Number((data[4 * (y * WIDTH + x) + 3] ?? 0) > 127 && y % 2 === 1);
}

function paint(id: string, picture: Picture): void {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    image.data.fill(picture(i % WIDTH, Math.floor(i / WIDTH)) ? 0 : 255, 4 * i, 4 * i + 3);
    image.data[4 * i + 3] = 255;
  }
  context2d(byId(id, HTMLCanvasElement)).putImageData(image, 0, 0);
}

export function showReuse(keystream: Uint8Array): void {
  const plain = pictureOf(input("reuse-word").value);
  const reused: Picture = (x, y) => plain(x, y) ^ bitAt(keystream, x);
  paint("reuse-plain", plain);
  paint("reuse-reused", reused);
  paint("reuse-peeled", (x, y) => reused(x, y) ^ reused(x, 0));
  paint("reuse-fresh", (x, y) => plain(x, y) ^ bitAt(keystream, y * WIDTH + x));
  const bits = Array.from({ length: WIDTH * HEIGHT }, (_, i) => bitAt(keystream, i));
  const share = bits.filter(Boolean).length / bits.length;
  part("reuse-ones").textContent = `${Math.round(100 * share)} %`;
}
