/** The names that the library gives its failures. Later releases may add some. */
export type ErrorCode =
  | "bad-argument"
  | "wrong-passphrase"
  | "damaged"
  | "too-costly"
  | "no-memory"
  | "not-found"
  | "no-tour";

/** A failure, with the library's message. An argument of a wrong type is a `TypeError` instead. */
export class PassdokuError extends Error {
  static {
    this.prototype.name = "PassdokuError";
  }

  constructor(
    /** Test this, since the wording of a message may change. */
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
