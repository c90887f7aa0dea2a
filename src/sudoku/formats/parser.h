/* What the readers of all formats share: the options, and what the file has said so far. */
#ifndef SUDOKU_FORMATS_PARSER_H
#define SUDOKU_FORMATS_PARSER_H

#include "sudoku/formats/advice.h"
#include "sudoku/formats/declaration.h"
#include "sudoku/formats/entry.h"
#include "sudoku/grid/metadata.h"
#include "sudoku/grid/named_constraints.h"

enum { CELLS_9X9 = 9 * 9 }; /* many formats are for this size alone */

/* A jigsaw's map or its clues, until the other comes. */
struct pending_grid {
    passdoku_entry entry;
    int size; /* 0 if there is none */
    bool is_map, used;
    uint8_t cells[MAX_CELLS];
    passdoku_symbols symbols; /* since a comment may declare others meanwhile */
};

enum { ERROR_SIZE = 512 };

/* An entry that waits for its constraints: see delivery.h. */
struct held_entry {
    bool wanted, present;
    passdoku_entry entry;
    passdoku_collection *memory;
    struct buffer source, constraints;
    unsigned named; /* the constraints that the options or the file named for it */
    char error[ERROR_SIZE];
};

struct passdoku_parser {
    /* The options. */
    int size;
    passdoku_box box;
    passdoku_symbols symbols;
    unsigned variant, named; /* the latter as in named_constraints.h */
    passdoku_layout *layout; /* instead of a variant */
    char variant_names[ALL_NAMES_SIZE];

    struct advice advice;

    passdoku_entry_handler *handler;
    void *user;

    /* Of the file that is being read. */
    struct {
        uint64_t entries;
        passdoku_symbols symbols; /* in a comment */
        struct declaration declaration;
        char first_symbol;         /* of the last puzzle that had letters, or 0 */
        uint64_t sides;            /* the set of numbers in its last heading */
        uint64_t before_heading;   /* the entries before that */
        uint64_t stray_constraint; /* the line of one that stands above the next puzzle, or 0 */
        struct pending_grid pending;
    } file;
    struct buffer metadata; /* of the next entry */
    struct held_entry held;

    bool out_of_memory, stopped; /* the latter by the handler */
    passdoku_layout *layouts[MAX_SYMBOLS / 2 + 1][MAX_SYMBOLS / 2 + 1];
    passdoku_layout *recent; /* of a variant */
};

static inline bool parser_goes_on(const passdoku_parser *parser)
{
    return !parser->out_of_memory && !parser->stopped;
}

/* The list of symbols that is in force, if any. */
static inline struct symbols parser_symbols(const passdoku_parser *parser)
{
    return symbols_of(parser->file.symbols.count ? &parser->file.symbols : &parser->symbols);
}

/* The same of the variant. */
static inline unsigned parser_variant(const passdoku_parser *parser)
{
    return parser->file.declaration.made ? parser->file.declaration.variant : parser->variant;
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

#endif
