/** The library's memory. A view of it lasts only until the library next allocates. */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true }); // it is part of a passphrase

/** What the linker exports. */
export interface Runtime {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(size: number): number;
  free(at: number): void;
}

export function allocated(address: number): number {
  if (!address) throw new Error("out of memory");
  return address;
}

export class Memory {
  constructor(private readonly runtime: () => Runtime) {}

  bytes(at: number, size: number): Uint8Array {
    return new Uint8Array(this.runtime().memory.buffer, at >>> 0, size >>> 0);
  }

  put(at: number, bytes: Uint8Array): void {
    this.bytes(at, bytes.length).set(bytes);
  }

  text(at: number, size: number): string {
    return decoder.decode(this.bytes(at, size));
  }

  /** Up to its NUL. */
  string(at: number): string {
    return this.text(at, new Uint8Array(this.runtime().memory.buffer, at >>> 0).indexOf(0));
  }

  putString(at: number, text: string): void {
    this.put(at, encoder.encode(`${text}\0`));
  }

  /** The words of a struct. */
  words(at: number, count: number): Uint32Array {
    return new Uint32Array(this.runtime().memory.buffer, at >>> 0, count);
  }

  /** To be freed. */
  newString(text: string): number {
    const at = allocated(this.runtime().malloc(3 * text.length + 1));
    this.putString(at, text);
    return at;
  }

  free(at: number): void {
    this.runtime().free(at);
  }

  /** `use` gets the first of the texts, and a list of them all that ends in NULL. */
  lend(texts: string[], use: (first: number, list: number) => void): void {
    const strings = [...texts.map((text) => this.newString(text)), 0];
    const list = allocated(this.runtime().malloc(4 * strings.length));
    this.words(list, strings.length).set(strings);
    try {
      use(strings[0] ?? 0, list);
    } finally {
      for (const at of [...strings, list]) this.free(at);
    }
  }

  /** Through a pointer to a function. */
  call(pointer: number, ...values: number[]): void {
    (this.runtime().__indirect_function_table.get(pointer) as (...v: number[]) => void)(...values);
  }
}
