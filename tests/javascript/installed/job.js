// The main job, as a user of the installed package writes it. It needs nothing of Node.
import { decrypt, encrypt, generate, key } from "passdoku";

export async function job({ passphrase, message, file }) {
  const textOf = (bytes) => new TextDecoder().decode(bytes);
  const mine = await key(passphrase);
  const { recipe, clues, solution, mask } = await generate(mine, { size: 49 });
  const options = { armor: true, kdfMemory: 16, kdfPasses: 1 };
  const armor = async () => textOf(await encrypt(message, passphrase, options));
  return JSON.stringify({
    puzzle: { check: mine.check, recipe, clues, solution, mask },
    armors: [await armor(), await armor()],
    opened: textOf(await decrypt(file, passphrase)),
  });
}
