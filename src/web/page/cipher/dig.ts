/** A dig, played again from its order and its result. */

import type { Dug } from "../../worker/generating";
import { byId, input, onClick, part, context2d, themed } from "../dom";
import { stroke } from "../canvas";
import { linesOf } from "../sudoku/lines";

const DURATION = 6000; // ms

export class Dig {
  private readonly canvas = byId("dig-canvas", HTMLCanvasElement);
  private readonly slider = input("dig-step");
  private dug?: Dug;
  private frame = 0;

  constructor() {
    this.slider.addEventListener("input", () => {
      cancelAnimationFrame(this.frame);
      this.draw();
    });
    onClick("dig-again", () => {
      this.play();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.draw();
    });
  }

  show(dug: Dug): void {
    this.dug = dug;
    this.slider.max = String(dug.order.length); // first, since it bounds the value
    this.slider.value = this.slider.max;
    cancelAnimationFrame(this.frame);
    this.draw();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  private play(): void {
    const start = performance.now();
    const advance = (): void => {
      const share = Math.min((performance.now() - start) / DURATION, 1);
      this.slider.valueAsNumber = Math.floor(share * Number(this.slider.max));
      this.draw();
      if (share < 1) this.frame = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(this.frame);
    advance();
  }

  private draw(): void {
    if (!this.dug) return;
    const { layout, clues, solution, order } = this.dug;
    const visited = new Set(order.slice(0, this.slider.valueAsNumber));
    const [paper, ink, bit, faint] = [
      themed("--paper"),
      themed("--ink"),
      themed("--bit"),
      themed("--rule"),
    ];
    const context = context2d(this.canvas);
    const scale = this.canvas.width / (100 * layout.size);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.font = "52px sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    layout.cells.forEach(({ row, column }, cell) => {
      const kept = visited.has(cell) && clues[cell];
      context.fillStyle = kept ? bit : paper;
      context.fillRect(100 * column, 100 * row, 100, 100);
      context.fillStyle = kept ? paper : ink;
      if (kept || !visited.has(cell))
        context.fillText(String(solution[cell]), 100 * column + 50, 100 * row + 54);
    });
    const lines = linesOf(layout);
    stroke(context, lines.thin, faint, 1.5 / scale);
    stroke(context, lines.thick, ink, 3 / scale);

    const kept = [...visited].filter((cell) => clues[cell]).length;
    const tally = `${kept} kept, ${visited.size - kept} erased`;
    const done = visited.size === order.length;
    const share = `${((100 * kept) / order.length).toFixed(1)} % ones`;
    part("dig-tally").textContent = done
      ? `The mask: ${tally}, so ${share}.`
      : `Cell ${visited.size} of ${order.length}: ${tally}.`;
    this.slider.setAttribute("aria-valuetext", part("dig-tally").textContent);
  }
}
