/** The EXPERIMENTAL cipher. */

import * as passdoku from "passdoku";
import { onProgress } from "./reports";

export { keystreamRecipe } from "passdoku";

export async function keystream(key: Uint8Array, box: string, length: number): Promise<Uint8Array> {
  return passdoku.keystream(await passdoku.keyOfBytes(key), length, { box, onProgress });
}

/** Returns armor. */
export async function encrypt(
  passphrase: string,
  message: Uint8Array,
  mode: passdoku.EncryptOptions["mode"],
): Promise<string> {
  const armor = await passdoku.encrypt(message, passphrase, { mode, armor: true, onProgress });
  return new TextDecoder().decode(armor);
}

export function decrypt(passphrase: string, file: Uint8Array): Promise<Uint8Array> {
  return passdoku.decrypt(file, passphrase, { onProgress });
}
