/* Where the readers of every format hand in their puzzles, and what they share. */
#ifndef SUDOKU_FORMATS_PARSER_H
#define SUDOKU_FORMATS_PARSER_H

#include "sudoku/formats/declaration.h"
#include "sudoku/formats/entry.h"
#include "sudoku/grid/metadata.h"

enum { ADVICE_KINDS = PASSDOKU_ADVICE_OTHER_LAYOUT + 1, ADVICE_SIZE = 80 };

/* A jigsaw's map or its clues, until the other comes. */
struct waiting {
    passdoku_entry entry;
    int size; /* 0 if there is none */
    bool is_map, used;
    uint8_t cells[MAX_CELLS];
};

/* {0} is one without options, for parser_release to end. */
struct passdoku_parser {
    /* The options. */
    int size;
    passdoku_box box;
    struct symbols symbols;
    unsigned variant;
    passdoku_layout *layout; /* instead of a variant */
    char variant_names[VARIANT_TEXT_SIZE];
    passdoku_symbols list; /* the memory of `symbols` */

    char wordings[ADVICE_KINDS][ADVICE_SIZE];
    unsigned reworded;            /* the set of those that stand for the default */
    char advice[2 * ADVICE_SIZE]; /* see parser_advice */

    passdoku_entry_handler *handler;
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

    bool out_of_memory, stopped; /* the latter by the handler */
    passdoku_layout *layouts[MAX_SYMBOLS / 2 + 1][MAX_SYMBOLS / 2 + 1];
    passdoku_layout *recent; /* of a variant */
    struct kept_list *lists;
};

static inline bool parser_goes_on(const passdoku_parser *parser)
{
    return !parser->out_of_memory && !parser->stopped;
}

/* The list of symbols that is in force, if any. */
static inline struct symbols parser_symbols(const passdoku_parser *parser)
{
    return parser->file.declared.count ? parser->file.declared : parser->symbols;
}

/* The same of the variant. */
static inline unsigned parser_variant(const passdoku_parser *parser)
{
    return parser->file.rules.made ? parser->file.rules.variant : parser->variant;
}

/* Whether the layout is known, and no n×n. */
bool parser_has_shape(const passdoku_parser *parser);

/* That layout, or NULL. */
const passdoku_layout *parser_shape(passdoku_parser *parser);

/*
 * The layout that options and comments call for. `box` serves if they have none; zeros are those of
 * the options' size, or of 9. A variant's lasts until the next call.
 */
passdoku_status parser_layout(passdoku_context *context, const passdoku_layout **layout,
                              passdoku_parser *parser, passdoku_box box);

/* Gives an n×n its layout and hands it in. `box` is the one that the file shows, or zeros. */
void parser_put(passdoku_parser *parser, passdoku_entry entry, int size, passdoku_box box);

/* Hands in an entry that has its layout, unless the options ask for another. */
void parser_put_laid(passdoku_parser *parser, passdoku_entry entry);

/* Hands in an entry with this error, which follows "line N". */
PRINTF_LIKE(4)
void parser_fail(passdoku_parser *parser, passdoku_entry entry, uint64_t line, const char *format,
                 ...);

/* The same with the message of a call that failed. */
void parser_refuse(passdoku_parser *parser, passdoku_entry entry, passdoku_status status,
                   const passdoku_context *context);

/* Makes these the declared symbols. */
void parser_declare(passdoku_parser *parser, const passdoku_symbols *list);

/*
 * `lead` and then a clause, with the next word of `details` for each {}; or "" if the clause is
 * left out. It lasts until the next call.
 */
const char *parser_advice(passdoku_parser *parser, const char *lead, passdoku_advice advice,
                          const char *details);

/* Fails for a jigsaw whose pieces are not shown. */
passdoku_status parser_lacks_pieces(passdoku_context *context, passdoku_parser *parser);

/* Frees all that it points to. */
void parser_release(passdoku_parser *parser);

#endif
