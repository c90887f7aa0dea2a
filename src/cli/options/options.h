/* Every option of every command. A few, such as --count, differ between commands. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

enum option {
    OPT_END,
    OPT_SIZE,
    OPT_BOX,
    OPT_VARIANT,
    OPT_LAYOUT,
    OPT_NUMBER,
    OPT_DATE,
    OPT_COUNT,
    OPT_BASE,
    OPT_DIFFICULTY,
    OPT_SYMMETRY,
    OPT_CLUES,
    OPT_RECIPE,
    OPT_SHOW,
    OPT_GRADE,
    OPT_FORMAT,
    OPT_SYMBOLS,
    OPT_PAPER,
    OPT_PER_PAGE,
    OPT_TITLE,
    OPT_SOLUTIONS,
    OPT_EXAMPLE,
    OPT_ALL,
    OPT_LIMIT,
    OPT_COUNT_SOLUTIONS,
    OPT_MINIMAL,
    OPT_NEXT,
    OPT_TIMEOUT,
    OPT_RELABEL,
    OPT_ROTATE,
    OPT_MIRROR,
    OPT_FLIP,
    OPT_TRANSPOSE,
    OPT_SWAP_ROWS,
    OPT_SWAP_COLUMNS,
    OPT_SWAP_BANDS,
    OPT_SWAP_STACKS,
    OPT_ROWS,
    OPT_COLUMNS,
    OPT_SHUFFLE,
    OPT_UNIQUE,
    OPT_ORIGINAL,
    OPT_REPEATS,
    OPT_BYTES,
    OPT_DESIGN,
    OPT_MODE,
    OPT_ARMOR,
    OPT_BLOCK,
    OPT_SHOW_KEY,
    OPT_SAMPLES,
    OPT_TEMPLATE,
    OPT_ALPHABET,
    OPT_WORDLIST,
    OPT_UP_TO,
    OPT_EXPLAIN,
    OPT_ESTIMATE,
    OPT_BOARD,
    OPT_START,
    OPT_CLOSED,
    OPT_ROUTE,
    OPT_HINT,
    OPT_CHECK,
    OPT_HIDE,
    OPT_REVEAL,
    OPT_SYLLABLES,
    OPT_PASSPHRASE_FILE,
    OPT_PASSPHRASE,
    OPT_KEY,
    OPT_RANDOM,
    OPT_KEY_CHECK,
    OPT_SALT,
    OPT_KDF_MEMORY,
    OPT_KDF_PASSES,
    OPT_KDF_LANES,
    OPT_NO_KDF_LIMIT,
    OPT_JOBS,
    OPT_OUTPUT,
    OPT_FORCE,
    OPT_HELP,
    OPTIONS
};

struct option_text {
    const char *name;
    const char *value; /* what help calls its value; NULL for a switch */
    const char *help;
    char letter;
};

extern const struct option_text option_texts[OPTIONS];

/* An option as one command takes it. `help` replaces the usual text. */
struct takes {
    enum option option;
    const char *help;
    const char *refusal; /* if set, the command does not take it, for this reason */
};

/* clang-format off */
#define TAKES(name) {.option = OPT_##name}

#define TAKES_RECIPE TAKES(SIZE), TAKES(BOX), TAKES(VARIANT), TAKES(LAYOUT), \
    TAKES(NUMBER), TAKES(DATE), TAKES(COUNT), TAKES(BASE), TAKES(DIFFICULTY), TAKES(SYMMETRY), \
    TAKES(CLUES), \
    {OPT_MINIMAL, .help = "dig until no clue (or symmetric set of them) can go"}, TAKES(RECIPE)
#define TAKES_BOX_HINTS \
    {OPT_SIZE, .help = "the puzzles have N symbols (default: as they look)"}, \
    {OPT_BOX, .help = "H rows by W columns (default: as drawn, or squarest)"}
#define TAKES_HINTS TAKES_BOX_HINTS, \
    {OPT_VARIANT, .help = "diagonal, windoku, disjoint, jigsaw, twin, samurai,\n" \
                          "corners, cube, antiknight, antiking, nonconsecutive;\n" \
                          "or several, as diagonal,jigsaw. With killer, thermo,\n" \
                          "arrow, whisper, renban, sandwich, kropki, xv, greater\n" \
                          "or parity, a puzzle must have such constraints"}, \
    TAKES(LAYOUT), TAKES(SYMBOLS)
#define TAKES_PLAIN_HINTS TAKES_BOX_HINTS, TAKES(SYMBOLS), \
    {OPT_VARIANT, .refusal = "it is for plain sudokus"}, \
    {OPT_LAYOUT, .refusal = "it is for plain sudokus"}
#define TAKES_CIPHER_BOX \
    {OPT_SIZE, .help = "N symbols, 4 to 64, in the squarest box (default 49)"}, TAKES(BOX)
#define TAKES_DESIGN TAKES(DESIGN), TAKES_MASK_BASE
#define TAKES_MASK_BASE \
    {OPT_BASE, .help = "the masks' solution: standard (default), or mixed\n" \
                       "for a secret one that differs in each"}
#define TAKES_KDF TAKES(KDF_MEMORY), TAKES(KDF_PASSES), TAKES(KDF_LANES)
#define TAKES_KEY TAKES(PASSPHRASE_FILE), TAKES(PASSPHRASE), TAKES(KEY), TAKES(RANDOM), \
    TAKES(KEY_CHECK), TAKES(SALT), TAKES_KDF
#define TAKES_COMMON TAKES(JOBS), TAKES(OUTPUT), TAKES(FORCE), TAKES(HELP), TAKES(END)

#define REFUSES_VISIBLE_KEY \
    {OPT_PASSPHRASE, .refusal = "others could see it; use the prompt or --passphrase-file"}, \
    {OPT_KEY, .refusal = "each file has its own key; use the prompt or --passphrase-file"}
#define FROM_THE_FILE(name) {OPT_##name, .refusal = "the file carries its own settings"}
#define REFUSES_SETTINGS FROM_THE_FILE(SIZE), FROM_THE_FILE(BOX), FROM_THE_FILE(MODE), \
    FROM_THE_FILE(ARMOR), FROM_THE_FILE(SALT), FROM_THE_FILE(KDF_MEMORY), \
    FROM_THE_FILE(KDF_PASSES), FROM_THE_FILE(KDF_LANES)
/* clang-format on */

#endif
