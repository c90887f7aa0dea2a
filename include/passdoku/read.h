/* Reading puzzles in any format, which the text itself gives away (docs/files.md). */
#ifndef PASSDOKU_READ_H
#define PASSDOKU_READ_H

#include "format.h"
#include "io.h"
#include "puzzle.h"

/* Reads the one puzzle in a string. It fails if there is none, or more than one. */
passdoku_status passdoku_parse(passdoku_context *context, passdoku_puzzle **puzzle,
                               const char *text);

/* Reads a layout from JSON or from maps of letters. `size` serves if the file has none, or is 0. */
passdoku_status passdoku_read_layout(passdoku_context *context, passdoku_layout **layout,
                                     passdoku_reader reader, int size);

/* ---- What a file may not show ---- */

/* Zeros leave it to the file. A puzzle that contradicts the rest is refused. */
typedef struct {
    int size;
    passdoku_box box;
    const char *variant;           /* names, such as "diagonal,jigsaw" */
    const passdoku_layout *layout; /* instead of a box; a variant adds its regions to it */
    const passdoku_symbols *symbols;
} passdoku_parser_options;

/*
 * Returns the names for `variant` in turn, and then NULL: those of passdoku_variant_name, and those
 * of constraints. "antiknight", "antiking" and "nonconsecutive" add theirs to each puzzle. With
 * another, such as "killer", a puzzle must have its own.
 */
const char *passdoku_parser_variant_name(int index);

/* One thread may use a parser at a time. To read without options, NULL will do. */
typedef struct passdoku_parser passdoku_parser;

/* Checks the options against each other, and copies them. NULL is all zeros. */
passdoku_status passdoku_parser_new(passdoku_context *context, passdoku_parser **parser,
                                    const passdoku_parser_options *options);

/* Returns its options, with any size that they imply. Their pointers last as long as it does. */
passdoku_parser_options passdoku_parser_get_options(const passdoku_parser *parser);

/* The clauses with which an error points to an option. Each {} stands for a detail. */
typedef enum {
    PASSDOKU_ADVICE_SIZE,           /* "give its size" */
    PASSDOKU_ADVICE_NEEDS_SIZE,     /* "needs its size to be given" */
    PASSDOKU_ADVICE_BOX,            /* "give the shape of its boxes" */
    PASSDOKU_ADVICE_VARIANT,        /* "choose the variant {}" */
    PASSDOKU_ADVICE_KNOWN_VARIANTS, /* "the manual lists them" */
    PASSDOKU_ADVICE_SYMBOLS,        /* "other symbols must be listed" */
    PASSDOKU_ADVICE_ZERO,           /* "list the symbols as {} or as {}" */
    PASSDOKU_ADVICE_LAYOUT,         /* "give that layout too" */
    PASSDOKU_ADVICE_PIECES,         /* "add a map, or use grid or json" */
    PASSDOKU_ADVICE_OTHER_BOX,      /* "the options ask for others" */
    PASSDOKU_ADVICE_OTHER_VARIANT,  /* "the options ask for another" */
    PASSDOKU_ADVICE_OTHER_LAYOUT    /* "the options ask for another" */
} passdoku_advice;

/* Words a clause in a program's own terms, in at most 79 bytes. "" leaves it out. */
passdoku_status passdoku_parser_set_advice(passdoku_context *context, passdoku_parser *parser,
                                           passdoku_advice advice, const char *wording);

/* Frees a parser. What it has read stays valid. NULL is allowed. */
void passdoku_parser_free(passdoku_parser *parser);

/* Reads the one puzzle in a file, as passdoku_parse does in a string. */
passdoku_status passdoku_read_one(passdoku_context *context, passdoku_puzzle **puzzle,
                                  passdoku_parser *parser, passdoku_reader reader);

/* ---- Files of many puzzles ---- */

/* A puzzle as it was read, or a place where none could be. */
typedef struct passdoku_entry passdoku_entry;

/* Lends the puzzle for as long as the entry lasts, or returns NULL if it has an error. */
const passdoku_puzzle *passdoku_entry_puzzle(const passdoku_entry *entry);

/* Returns where and why, as in "line 4: 8 cells, but the rows above have 9", or NULL. */
const char *passdoku_entry_error(const passdoku_entry *entry);

/* Returns the line where it starts, from 1. */
uint64_t passdoku_entry_line(const passdoku_entry *entry);

/* Returns the format that it is in, or seems to be in if it has an error. */
passdoku_format passdoku_entry_format(const passdoku_entry *entry);

/* Is lent each entry in turn, and returns whether to go on. It may use the context. */
typedef bool passdoku_entry_handler(void *user, const passdoku_entry *entry);

/* Passes each entry to `handler`, in flat memory. A bad puzzle or an early stop is no failure. */
passdoku_status passdoku_read(passdoku_context *context, passdoku_parser *parser,
                              passdoku_reader reader, passdoku_entry_handler *handler, void *user);

/* The same, but the first entry with an error is a failure, and so is a file without entries. */
passdoku_status passdoku_read_puzzles(passdoku_context *context, passdoku_parser *parser,
                                      passdoku_reader reader, passdoku_entry_handler *handler,
                                      void *user);

/* ---- Entries that last ---- */

/* Any number of threads may use its entries, which last until it is cleared or freed. */
typedef struct passdoku_collection passdoku_collection;

/* Reads all entries into a new collection. */
passdoku_status passdoku_read_all(passdoku_context *context, passdoku_collection **collection,
                                  passdoku_parser *parser, passdoku_reader reader);

/* Makes an empty one. */
passdoku_status passdoku_collection_new(passdoku_context *context,
                                        passdoku_collection **collection);

/* Adds a copy of an entry. That costs little more than copying its cells. */
passdoku_status passdoku_collection_add(passdoku_context *context, passdoku_collection *collection,
                                        const passdoku_entry *entry);

/* Adds an entry with the error "line N: why", or just "why" if the line is 0. */
passdoku_status passdoku_collection_add_error(passdoku_context *context,
                                              passdoku_collection *collection, uint64_t line,
                                              const char *why);

/* Returns the number of entries. */
size_t passdoku_collection_count(const passdoku_collection *collection);

/* Returns about how much memory they take, for a program that keeps that flat. */
size_t passdoku_collection_bytes(const passdoku_collection *collection);

/* Lends an entry (from 0), or returns NULL after the last. */
const passdoku_entry *passdoku_collection_entry(const passdoku_collection *collection,
                                                size_t index);

/* Drops all entries, and keeps memory for new ones. */
void passdoku_collection_clear(passdoku_collection *collection);

/* Frees a collection and its entries. NULL is allowed. */
void passdoku_collection_free(passdoku_collection *collection);

#endif
