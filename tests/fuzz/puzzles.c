/*
 * Files of puzzles: text, JSON and XML. Each entry is an error or a sound position, the same from a
 * pipe as from a file, and the same when it is written and read again.
 *
 * Three bytes choose the options, the size of a read, and the notation that is written.
 */
#include "sudoku/formats/read.h"
#include "sudoku/formats/read_layout.h"
#include "fuzz/fuzz.h"
#include "fuzz/rewrite.h"
#include "sudoku/grid/variant.h"

enum { MOST_REWRITES = 3 };

/* seeds.py has these in the same order. */
static const struct options {
    struct box box;
    unsigned variant;
    const char *symbols, *map;
} all_options[] = {
    {.variant = 0},
    {.box = {3, 2}},
    {.box = {2, 2}, .symbols = "WORD"},
    {.box = {2, 2}, .symbols = "red,green,blue,gold"},
    {.variant = VARIANT_DIAGONAL},
    {.box = {2, 3}, .variant = VARIANT_JIGSAW},
    {.box = {2, 2}, .variant = VARIANT_TWIN},
    {.box = {2, 2}, .variant = VARIANT_CUBE},
    {.map = "AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n"},
    {.map = "AABB..\nAABB..\nCCDDEE\nCCDDEE\n..FFGG\n..FFGG\n"},
};

struct trip {
    enum notation notation; /* or NOTATION_NONE for the style in which a puzzle came */
    int rewrites_left;
    struct buffer taken; /* the line of each entry, and its cells if it has any */
};

static void take(void *user, const struct entry *entry)
{
    struct trip *trip = user;
    buffer_add(&trip->taken, &entry->line, sizeof entry->line);
    if (entry->error) {
        struct buffer text = {0};
        MUST(strncmp(entry->error, "line ", 5) == 0);
        write_unreadable(&text, entry, entry->style.notation);
        buffer_free(&text);
        return;
    }
    const struct position position = entry->position;
    for (int cell = 0; cell < position.layout->cells; cell++) {
        MUST(position.cells[cell] <= position.layout->symbols);
        MUST(!(position_allows(&position, cell) & ~first_bits(position.layout->symbols)));
    }
    buffer_add(&trip->taken, position.cells, (size_t)position.layout->cells);
    if (trip->rewrites_left-- > 0)
        check_rewriting(position, trip->notation ? style_of(trip->notation) : entry->style);
}

static void read_file(passdoku_context *context, struct trip *trip, struct options options,
                      struct drip file)
{
    struct intake intake = {box_symbols(options.box), options.box, .variant = options.variant,
                            .take = take, .user = trip};
    struct symbol_list list;
    if (options.symbols) {
        MUST(symbols_parse(context, &list, options.symbols) == PASSDOKU_OK);
        intake.symbols = symbols_of(&list);
    }
    if (options.map) {
        struct span map = span_of(options.map, strlen(options.map));
        MUST(read_layout(context, &intake.layout, span_reader(&map), 0) == PASSDOKU_OK);
        intake.size = intake.layout->symbols;
    }
    MUST(read_any(&intake, drip_reader(&file)) == PASSDOKU_OK);
    intake_free(&intake);
}

void fuzz(passdoku_context *context, struct span input)
{
    const struct options options = all_options[take_choice(&input, COUNT(all_options))];
    const size_t most = take_choice(&input, 8);
    const enum notation notation = (enum notation)take_choice(&input, NOTATION_PICTURE);
    struct trip whole = {notation, .rewrites_left = MOST_REWRITES}, piped = {0};
    read_file(context, &whole, options, (struct drip){input, 0});
    if (most) {
        read_file(context, &piped, options, (struct drip){input, most});
        MUST(buffers_agree(&whole.taken, &piped.taken));
    }
    buffer_free(&whole.taken);
    buffer_free(&piped.taken);
}
