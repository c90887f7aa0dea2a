/*
 * Pictures and books, as SVG, PNG and PDF. A picture has all of its text, or it is not written:
 * PASSDOKU_CANNOT_DRAW tells of a character that no font has, or of a font that cannot be read.
 * Text is set by pango, which is loaded when first needed. Its warnings go to GLib's log.
 */
#ifndef PASSDOKU_DRAW_H
#define PASSDOKU_DRAW_H

#include "hidden_text.h"
#include "io.h"
#include "puzzle.h"

typedef enum { PASSDOKU_SVG, PASSDOKU_PNG, PASSDOKU_PDF } passdoku_picture_format;

/*
 * Draws a puzzle with its own symbols, pencil marks, constraints, title, rules and recipe. A
 * constraint that no sign would show beyond doubt is told in words among the rules.
 */
passdoku_status passdoku_draw(passdoku_context *context, passdoku_writer out,
                              const passdoku_puzzle *puzzle, passdoku_picture_format format);

/* Draws its mask, in which the cells that have clues are dark. */
passdoku_status passdoku_draw_mask(passdoku_context *context, passdoku_writer out,
                                   const passdoku_puzzle *puzzle, passdoku_picture_format format);

/*
 * Draws a whole tour. If `hidden` is not NULL, it draws that text along the tour, and not the
 * moves. Below a key's tour come its recipe and `key_settings`, which may be NULL.
 */
passdoku_status passdoku_draw_tour(passdoku_context *context, passdoku_writer out,
                                   const passdoku_tour *tour, const passdoku_hidden_text *hidden,
                                   const passdoku_key_settings *key_settings,
                                   passdoku_picture_format format);

/* ---- To refuse before long work what drawing would refuse after it ---- */

/* Fails if a board is too large for a picture, or there is no font for its labels. */
passdoku_status passdoku_draw_check_board(passdoku_context *context, passdoku_board board,
                                          bool hides_text);

/* Fails if a cell of the layout is in more regions than a picture can mark. */
passdoku_status passdoku_draw_check_layout(passdoku_context *context,
                                           const passdoku_layout *layout);

/* Fails unless the fonts can set this text. The message starts with `source`, such as "title". */
passdoku_status passdoku_draw_check_text(passdoku_context *context, const char *source,
                                         const char *text);

/* ---- Books ---- */

/*
 * Reads a size of paper, in points: a0 to a6, b5, letter, legal, or a width and a height, as in
 * "8.5x11in", "148x210mm" or "15 x 23 cm". Sides of up to 17 need no unit, and are then inches.
 */
passdoku_status passdoku_paper_parse(passdoku_context *context, double *width, double *height,
                                     const char *text);

/* It writes each page when it is full. One thread may use it at a time. */
typedef struct passdoku_book passdoku_book;

typedef struct {
    passdoku_picture_format format;  /* only a PDF has more than one page */
    int per_page;                    /* 1, 2, 4 or 6; 0 for 1 */
    double width, height;            /* in points; zeros for A4, but a lone SVG or PNG is cropped */
    const char *title;               /* UTF-8 for the head of each page, or NULL */
    const passdoku_symbols *symbols; /* or NULL for each puzzle's own */
    bool answers_at_back;            /* else a solution is drawn in its puzzle */
    FILE *spool;                     /* a tmpfile for those to wait in, or NULL for memory */
} passdoku_book_options;

typedef struct {
    bool cramped;      /* it failed because the title and the footer left no room */
    bool illegible;    /* some type came out too small to read */
    const char *paper; /* then the smallest of a0 to a6 that would do, or NULL */
    uint64_t untitled; /* the first puzzle whose title no font could set, or 0 */
} passdoku_book_warnings;

/* Starts a book. `options` may be NULL. Of them, only the spool has to last. */
passdoku_status passdoku_book_new(passdoku_context *context, passdoku_book **book,
                                  passdoku_writer out, const passdoku_book_options *options);

/*
 * Adds a puzzle, with its number and any tier above it. The number 0 means that of its recipe, if
 * it has one. `solution` is NULL, or a symbol for each cell. After any failure but a bad argument,
 * the book is spoiled and writes no more.
 */
passdoku_status passdoku_book_add(passdoku_context *context, passdoku_book *book,
                                  const passdoku_puzzle *puzzle, uint64_t number,
                                  passdoku_tier tier, const uint8_t *solution);

/* Writes the last page and the answers. A book without puzzles writes nothing at all. */
passdoku_status passdoku_book_finish(passdoku_context *context, passdoku_book *book);

/* Returns the warnings about its pages so far. */
passdoku_book_warnings passdoku_book_get_warnings(const passdoku_book *book);

/* Frees a book, finished or not, and leaves its spool open. NULL is allowed. */
void passdoku_book_free(passdoku_book *book);

/* ---- For programs that draw grids themselves; these need neither cairo nor pango ---- */

typedef struct {
    int row, column;      /* in the picture, where layers lie side by side, a cell apart */
    int tile;             /* a thick border parts neighbours that differ in this */
    uint32_t background;  /* as 0xRRGGBB */
    bool falling, rising; /* whether a diagonal is stroked through it */
    char tags[16];        /* small letters, such as "a c", for regions that nothing else shows */
} passdoku_cell_look;

/* Writes a look for each cell of the layout, and the rows and columns of the whole picture. */
passdoku_status passdoku_layout_look(passdoku_context *context, passdoku_cell_look *cells,
                                     int *rows, int *columns, const passdoku_layout *layout);

/* Lends the sentences that explain such a picture. They are empty for a plain sudoku. */
passdoku_status passdoku_layout_rules(passdoku_context *context, const char **rules,
                                      const passdoku_layout *layout);

/*
 * Lends all the rules of a puzzle, even a plain one, with a sentence for each kind of constraint.
 * They tell of the usual signs: a whisper line is green, a renban line purple, and so on.
 */
passdoku_status passdoku_puzzle_rules(passdoku_context *context, const char **rules,
                                      const passdoku_puzzle *puzzle);

#endif
