/** Small helpers for the document. Text goes in only as text, never as markup. */

export function byId<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);
export const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);
export const textArea = (id: string): HTMLTextAreaElement => byId(id, HTMLTextAreaElement);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  part(id).addEventListener("click", () => void action());
}

/** No form is ever sent. */
export function onSubmit(id: string, action: () => unknown): void {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    void action();
  });
}

/** Unlike `disabled`, this does not throw the keyboard's focus off the button. */
export function setAvailable(id: string, available: boolean): void {
  part(id).setAttribute("aria-disabled", String(!available));
}

export function isTyping(event: Event): boolean {
  const typed = "textarea, input:not([type=checkbox], [type=file], [type=range])";
  return event.target instanceof Element && event.target.matches(typed);
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** The present value of a colour in style/base.css. */
export function themed(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}
