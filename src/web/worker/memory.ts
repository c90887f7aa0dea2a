/** The library's memory. A view of it lasts only until the library next allocates. */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true }); // it is part of a passphrase

export class Memory {
  constructor(private readonly source: () => WebAssembly.Memory) {}

  bytes(at: number, size: number): Uint8Array {
    return new Uint8Array(this.source().buffer, at >>> 0, size >>> 0);
  }

  put(at: number, bytes: Uint8Array): void {
    this.bytes(at, bytes.length).set(bytes);
  }

  text(at: number, size: number): string {
    return decoder.decode(this.bytes(at, size));
  }

  /** Up to its NUL. */
  string(at: number): string {
    return this.text(at, new Uint8Array(this.source().buffer, at >>> 0).indexOf(0));
  }

  putString(at: number, text: string): void {
    this.put(at, encoder.encode(`${text}\0`));
  }

  /** The words of a struct. */
  words(at: number, count: number): Uint32Array {
    return new Uint32Array(this.source().buffer, at >>> 0, count);
  }
}
