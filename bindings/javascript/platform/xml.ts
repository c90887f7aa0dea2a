/** platform/expat.h, on saxes. */

import { SaxesParser } from "saxes";
import type { Memory } from "./memory";

const SYNTAX_ERROR = 2; // of enum XML_Error
/** saxes does not check it. This is what follows the word, once its strings are emptied. */
const DOCTYPE = /^\s+[\p{L}_:][\p{L}\d_:.-]*(?:\s+(?:SYSTEM|PUBLIC\s+"")\s+"")?\s*(\[|$)/u;

/** The only way to make saxes leave a text. */
class Stopped extends Error {}

class Parser {
  /** Addresses in the library. */
  readonly handlers = { user: 0, start: 0, end: 0, doctype: 0 };
  /** As in expat, that of an element is where it starts. */
  line = 1;
  error = "";
  private readonly saxes = new SaxesParser({
    xmlns: false,
    defaultXMLVersion: "1.0",
    forceXMLVersion: true,
  } as const);
  private readonly decoder = new TextDecoder();

  constructor(private readonly memory: Memory) {
    const { saxes, handlers } = this;
    saxes.on("doctype", (text) => {
      const [valid, declares] = DOCTYPE.exec(text.replace(/"[^"]*"|'[^']*'/g, '""')) ?? [];
      if (!valid) saxes.fail("malformed DOCTYPE");
      this.line = saxes.line - text.slice(text.indexOf("[")).split("\n").length + 1;
      this.call(handlers.doctype, 0, 0, 0, declares ? 1 : 0);
    });
    saxes.on("opentagstart", () => {
      this.line = saxes.line - (saxes.column ? 0 : 1); // a newline may have ended the name
    });
    saxes.on("opentag", ({ name, attributes }) => {
      memory.lend([name, ...Object.entries(attributes).flat()], (first, list) => {
        this.call(handlers.start, first, list + 4);
      });
    });
    saxes.on("closetag", ({ name }) => {
      memory.lend([name], (first) => this.call(handlers.end, first));
    });
    saxes.on("error", ({ message }) => {
      this.line = saxes.line;
      this.error = message.replace(/^[\d:]+ |\.$/g, "");
      throw new Stopped();
    });
  }

  parse(bytes: Uint8Array, isLast: boolean): boolean {
    try {
      this.saxes.write(this.decoder.decode(bytes, { stream: !isLast }));
      if (isLast) this.saxes.close();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return !this.error;
  }

  private call(handler: number, ...values: number[]): void {
    this.memory.call(handler, this.handlers.user, ...values);
    if (this.error) throw new Stopped();
  }
}

export function xmlImports(memory: Memory): WebAssembly.ModuleImports {
  let parser: Parser;
  let message = 0;
  return {
    XML_ParserCreate(): number {
      parser = new Parser(memory);
      return 1;
    },
    XML_ParserFree(): void {
      memory.free(message);
      message = 0;
    },
    XML_SetUserData(_: number, user: number): void {
      parser.handlers.user = user;
    },
    XML_SetElementHandler(_: number, start: number, end: number): void {
      Object.assign(parser.handlers, { start, end });
    },
    XML_SetStartDoctypeDeclHandler(_: number, doctype: number): void {
      parser.handlers.doctype = doctype;
    },
    XML_Parse: (_: number, text: number, size: number, isLast: number): boolean =>
      parser.parse(memory.bytes(text, size), isLast !== 0),
    XML_StopParser(): void {
      parser.error = "parsing aborted";
    },
    XML_GetCurrentLineNumber: (): number => parser.line,
    XML_GetErrorCode: (): number => (parser.error ? SYNTAX_ERROR : 0),
    XML_ErrorString: (): number => (message ||= memory.newString(parser.error)),
  };
}
