/* Where the readers of every format hand in their puzzles, and what they share. */
#ifndef SUDOKU_FORMATS_PARSER_H
#define SUDOKU_FORMATS_PARSER_H

#include "sudoku/formats/declaration.h"
#include "sudoku/grid/metadata.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/style.h"

#define NO_PIECES "it does not show the jigsaw's pieces; add a map, or use grid, json or --layout"

/* A puzzle as it was read, or a place where one could not be. */
struct entry {
    passdoku_puzzle puzzle;
    struct style style;
    bool box_assumed;
    bool layout_stated; /* by the file, and by no option */
    uint64_t line;      /* where it starts, from 1 */
    const char *error;  /* NULL, or where and why; there is no position then */
    struct span metadata;
    struct span source; /* whole lines of what could not be read, if it is plain text */
};

/* A jigsaw's map or its clues, until the other comes. */
struct waiting {
    struct entry entry;
    int size; /* 0 if there is none */
    bool is_map, used;
    uint8_t cells[MAX_CELLS];
};

/* Set the first two parts, and zero the rest. */
struct parser {
    /* What the user says, or zeros. */
    int size;
    passdoku_box box;
    struct symbols symbols;
    unsigned variant;
    passdoku_layout *layout; /* instead of a variant; parser_free frees it */

    /* An entry's symbols and a plain layout last until parser_free; the rest until this returns. */
    void (*take)(void *user, const struct entry *entry);
    void *user;

    /* Of the file that is being read. */
    struct {
        uint64_t entries;
        struct symbols declared; /* in a comment */
        struct declaration rules;
        char first_symbol;      /* of the last puzzle that had letters, or 0 */
        uint64_t sides, headed; /* the set of numbers in its last heading, and the entries before */
        struct waiting waiting;
    } file;
    struct buffer metadata; /* of the next entry */

    bool out_of_memory;
    passdoku_layout *layouts[MAX_SYMBOLS / 2 + 1][MAX_SYMBOLS / 2 + 1];
    passdoku_layout *recent; /* of a variant */
    struct kept_list *lists;
};

/* The list of symbols that is in force, if any. */
static inline struct symbols parser_symbols(const struct parser *parser)
{
    return parser->file.declared.count ? parser->file.declared : parser->symbols;
}

/* The same of the variant. */
static inline unsigned parser_variant(const struct parser *parser)
{
    return parser->file.rules.made ? parser->file.rules.variant : parser->variant;
}

/* Whether the layout is known, and no n×n. */
bool parser_has_shape(const struct parser *parser);

/* That layout, or NULL. */
const passdoku_layout *parser_shape(struct parser *parser);

/*
 * The layout that options and comments call for. `box` serves if they have none; zeros are those of
 * the options' size, or of 9. A variant's lasts until the next call.
 */
passdoku_status parser_layout(passdoku_context *context, const passdoku_layout **layout,
                              struct parser *parser, passdoku_box box);

/* Gives an n×n its layout and hands it in. `box` is the one that the file shows, or zeros. */
void parser_put(struct parser *parser, struct entry entry, int size, passdoku_box box);

/* Hands in an entry that has its layout, unless the options ask for another. */
void parser_put_laid(struct parser *parser, struct entry entry);

/* Hands in an entry with this error, which follows "line N". */
PRINTF_LIKE(4)
void parser_fail(struct parser *parser, struct entry entry, uint64_t line, const char *format, ...);

/* The same with the message of a call that failed. */
void parser_refuse(struct parser *parser, struct entry entry, passdoku_status status,
                   const passdoku_context *context);

/* Makes these the declared symbols. */
void parser_declare(struct parser *parser, const passdoku_symbols *list);

void parser_free(struct parser *parser);

#endif
