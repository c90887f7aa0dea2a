#include "cli/options.h"

#include <stddef.h>

const struct option_text option_texts[OPTIONS] = {
    [OPT_SIZE] = {"size", "N", "N symbols, 4 to 64, in the squarest box (default 9)", 0},
    [OPT_BOX] = {"box", "HxW", "boxes of H rows and W columns, instead of --size", 0},
    [OPT_NUMBER] = {"number", "N", "which puzzle of the series (default 1)", 0},
    [OPT_COUNT] = {"count", "N", "make N puzzles with consecutive numbers", 0},
    [OPT_BASE] = {"base", "GRID", "the solution: mixed (default) or standard", 0},
    [OPT_RECIPE] = {"recipe", "LINE", "make the puzzle that was printed with this recipe", 0},
    [OPT_SHOW] = {"show", "WHAT", "puzzle (default), solution or mask (1 kept, 0 erased)", 0},
    [OPT_FORMAT] = {"format", "FORMAT", NULL, 0},
    [OPT_BYTES] = {"bytes", "N", "how many bytes to print", 0},
    [OPT_MODE] = {"mode", "MODE", "mask (default) or hashed", 0},
    [OPT_ARMOR] = {"armor", NULL, "write text that can be pasted, not binary", 0},
    [OPT_BLOCK] = {"block", "N", "show the puzzle that encrypted block N, from 1", 0},
    [OPT_SAMPLES] = {"samples", "N", NULL, 0},
    [OPT_PASSPHRASE_FILE] = {"passphrase-file", "FILE", "read the passphrase from a file", 0},
    [OPT_PASSPHRASE] = {"passphrase", "TEXT", "the passphrase; others on this machine can see it",
                        0},
    [OPT_KEY] = {"key", "HEX", "the key itself; others on this machine can see it", 0},
    [OPT_RANDOM] = {"random", NULL, "make up a passphrase and print it on standard error", 0},
    [OPT_KEY_CHECK] = {"key-check", "HEX", "end with status 1 unless the key has this check", 0},
    [OPT_SALT] = {"salt", "TEXT", "a text that makes the key your own (default none)", 0},
    [OPT_KDF_MEMORY] = {"kdf-memory", "KIB", "memory for Argon2id (default 65536)", 0},
    [OPT_KDF_PASSES] = {"kdf-passes", "N", "passes of Argon2id (default 3)", 0},
    [OPT_KDF_LANES] = {"kdf-lanes", "N", "lanes of Argon2id (default 1)", 0},
    [OPT_NO_KDF_LIMIT] = {"no-kdf-limit", NULL, "allow over 1 GiB, 16 passes or 16 lanes", 0},
    [OPT_JOBS] = {"jobs", "N", "threads (default all cores); never changes a result", 0},
    [OPT_OUTPUT] = {"output", "FILE", "write to FILE, not to standard output", 'o'},
    [OPT_FORCE] = {"force", NULL, "replace a file that exists", 0},
    [OPT_HELP] = {"help", NULL, "show this help", 'h'},
};
