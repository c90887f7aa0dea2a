/** A button for each symbol, which can be pressed, or dragged with a mouse or a finger. */

import { make, part } from "../dom";
import type { Grid } from "../grid";

type Put = (cell: number, symbol: number) => void;

function follow(
  key: HTMLElement,
  start: PointerEvent,
  onDrop: (target: Element | null) => void,
): void {
  const ghost = make("div", "ghost", key.textContent);
  const over = new AbortController();
  let target: Element | null = null;
  const aim = (next: Element | null): void => {
    target?.removeAttribute("data-aimed");
    target = next?.closest("[data-cell]") ?? null;
    target?.setAttribute("data-aimed", "");
  };
  const end = (event: PointerEvent): void => {
    if (ghost.isConnected && event.type === "pointerup") onDrop(target);
    aim(null);
    ghost.remove();
    over.abort();
  };

  key.setPointerCapture(start.pointerId);
  key.addEventListener(
    "pointermove",
    ({ x, y }) => {
      const under = document.elementFromPoint(x, y);
      if (!ghost.isConnected && under === key) return;
      document.body.append(ghost);
      ghost.style.translate = `${x}px ${y}px`;
      aim(under);
    },
    { signal: over.signal },
  );
  key.addEventListener("pointerup", end, { signal: over.signal });
  key.addEventListener("pointercancel", end, { signal: over.signal });
}

function keyFor(name: string, symbol: number, grid: Grid, put: Put): HTMLElement {
  const key = make("button", "", name);
  let dragged = false;
  key.type = "button";
  key.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.button !== 0) return;
    follow(key, event, (target) => {
      const cell = grid.cellOf(target);
      dragged = true;
      if (cell === undefined) return;
      grid.focus(cell);
      put(cell, symbol);
    });
  });
  // A drag ends in a click too. One from the keyboard has no detail.
  key.addEventListener("click", ({ detail }) => {
    if (!dragged || !detail) put(grid.selected, symbol);
  });
  return key;
}

export function showPalette(symbols: readonly string[], grid: Grid, put: Put): void {
  const palette = part("palette");
  if (palette.dataset.symbols === symbols.join()) return;
  palette.dataset.symbols = symbols.join();
  palette.replaceChildren(...symbols.map((name, i) => keyFor(name, i + 1, grid, put)));
}
