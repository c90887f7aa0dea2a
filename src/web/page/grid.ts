/** Cells that a pointer, the keyboard and a screen reader can all use, with lines on top and zoom. */

import { make, onClick, part } from "./dom";

const SVG = "http://www.w3.org/2000/svg";
const ZOOM = { step: 1.3, legible: 26, fitting: 104, most: 140 }; // the last three in pixels

export interface Geometry {
  rows: number;
  columns: number;
  /** Row by row within each layer. */
  cells: { row: number; column: number }[];
}

/** What a cell shows. `content` is asked only if `className` or `label` has changed. */
export interface CellDisplay {
  className: string;
  label: string;
  content(): (Node | string)[];
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Grid {
  readonly element: HTMLElement;
  selected = 0;
  private geometry: Geometry = { rows: 1, columns: 1, cells: [] };
  private cells: HTMLElement[] = [];
  private shown: string[] = [];
  private readonly lines = document.createElementNS(SVG, "svg");
  private readonly frame: HTMLElement;
  /** A cell's side; by default the board fits, unless that would be illegible. */
  private zoom: number | "fit" | "default" = "default";

  /** `view` starts the ids of its frame, its board and the three buttons of its zoom. */
  constructor(
    view: string,
    private readonly onSelect: (cell: number) => void,
  ) {
    this.element = part(`${view}-board`);
    this.frame = part(`${view}-frame`);
    this.lines.setAttribute("aria-hidden", "true");
    this.element.after(this.lines);
    this.element.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(target);
      if (cell !== undefined && cell !== this.selected) this.select(cell);
    });
    this.element.addEventListener("keydown", (event) => {
      this.move(event);
    });
    onClick(`${view}-zoom-in`, () => {
      this.resize(Math.min(this.side() * ZOOM.step, ZOOM.most));
    });
    onClick(`${view}-zoom-out`, () => {
      this.resize(Math.max(this.side() / ZOOM.step, Math.min(this.fit(), ZOOM.legible)));
    });
    onClick(`${view}-zoom-fit`, () => {
      this.resize("fit");
    });
    new ResizeObserver(() =>
      requestAnimationFrame(() => {
        this.resize(this.zoom);
      }),
    ).observe(part(view));
  }

  layOut(geometry: Geometry): HTMLElement[] {
    const focused = this.element.contains(document.activeElement);
    const rows = Array.from({ length: geometry.rows }, () => make("div"));
    this.cells = geometry.cells.map(({ row, column }, index) => {
      const cell = make("div");
      cell.setAttribute("role", "gridcell");
      cell.setAttribute("aria-colindex", String(column + 1));
      cell.tabIndex = index ? -1 : 0;
      cell.dataset.cell = String(index);
      cell.style.left = `${(100 * column) / geometry.columns}%`;
      rows[row]?.append(cell);
      return cell;
    });
    for (const row of rows) if (row.firstChild) row.setAttribute("role", "row");
    this.element.replaceChildren(...rows);
    this.frame.style.setProperty("--rows", String(geometry.rows));
    this.frame.style.setProperty("--columns", String(geometry.columns));
    this.lines.setAttribute("viewBox", `0 0 ${100 * geometry.columns} ${100 * geometry.rows}`);
    [this.geometry, this.shown, this.selected] = [geometry, [], 0];
    this.resize("default");
    if (focused) this.cells[0]?.focus();
    return this.cells;
  }

  show(displayOf: (cell: number) => CellDisplay): void {
    this.cells.forEach((cell, index) => {
      const display = displayOf(index);
      const className = `cell ${display.className}${index === this.selected ? " selected" : ""}`;
      if (this.shown[index] === className + display.label) return;
      this.shown[index] = className + display.label;
      cell.className = className;
      cell.setAttribute("aria-label", display.label);
      cell.replaceChildren(...display.content());
    });
  }

  /** Makes the next `show` draw every cell. */
  forget(): void {
    this.shown = [];
  }

  /** Each is a class and a path, in which a cell is 100 units wide. */
  draw(paths: Record<string, string>): void {
    this.lines.replaceChildren(
      ...Object.entries(paths).map(([name, outline]) => {
        const path = document.createElementNS(SVG, "path");
        path.setAttribute("class", name);
        path.setAttribute("d", outline);
        return path;
      }),
    );
  }

  cellOf(target: EventTarget | null): number | undefined {
    const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
    return cell && this.element.contains(cell) ? Number(cell.dataset.cell) : undefined;
  }

  select(cell: number): void {
    this.cells[this.selected]?.setAttribute("tabindex", "-1");
    this.cells[cell]?.setAttribute("tabindex", "0");
    this.selected = cell;
    this.onSelect(cell);
  }

  focus(cell: number): void {
    this.cells[cell]?.focus();
  }

  /** Scrolls the frame, but not the page. */
  reveal(cell: number): void {
    const [inner, outer] = [this.cells[cell], this.frame].map((e) => e?.getBoundingClientRect());
    if (!inner || !outer) return;
    if (inner.left < outer.left || inner.right > outer.right)
      this.frame.scrollLeft += inner.left - outer.left - outer.width / 2;
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      this.frame.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  /** An arrow leaps any gap. Home and End go as far as the row does. */
  private move(event: KeyboardEvent): void {
    const far = event.key === "Home" || event.key === "End";
    const arrow = ARROWS[far ? (event.key === "Home" ? "ArrowLeft" : "ArrowRight") : event.key];
    const from = this.geometry.cells[this.selected];
    if (!arrow || !from || event.altKey) return;
    event.preventDefault();
    const ahead = this.geometry.cells.flatMap(({ row, column }, cell) => {
      const [down, across] = [row - from.row, column - from.column];
      const inLine = Math.sign(down) === arrow[0] && Math.sign(across) === arrow[1];
      return inLine ? [{ cell, distance: Math.abs(down + across) }] : [];
    });
    const next = ahead.sort((a, b) => a.distance - b.distance).at(far ? -1 : 0);
    if (next) this.focus(next.cell);
  }

  private fit(): number {
    const height = parseFloat(getComputedStyle(this.frame).maxHeight) || Infinity;
    const room = Math.min(
      (this.frame.offsetWidth - 8) / this.geometry.columns,
      (height - 8) / this.geometry.rows,
    );
    return Math.max(Math.min(room, ZOOM.fitting), 2);
  }

  private side(): number {
    if (typeof this.zoom === "number") return this.zoom;
    return this.zoom === "fit" ? this.fit() : Math.max(this.fit(), ZOOM.legible);
  }

  private resize(zoom: Grid["zoom"]): void {
    this.zoom = zoom;
    this.frame.style.setProperty("--side", `${Math.floor(this.side())}px`);
  }
}
