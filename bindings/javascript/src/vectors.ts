/** The published test vectors. */

import { data, onProgress, options, type Data, type Progress } from "./arguments.js";
import { loadAndCall } from "./library.js";

/**
 * Computes each vector of a file again, and returns how many there are. The first value that
 * differs is an error with the code "damaged".
 */
export async function verifyVectors(file: Data, progress: Progress = {}): Promise<number> {
  const values = { ...options(progress, { onProgress }), input: data(file, "the text") };
  return (await loadAndCall<{ count: number }>("verifyVectors", values))[0].count;
}
