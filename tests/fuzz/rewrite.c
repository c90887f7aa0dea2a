#include "fuzz/rewrite.h"

#include "fuzz/fuzz.h"
#include "sudoku/formats/parser.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"

struct original {
    passdoku_puzzle puzzle;
    int reread;
};

static bool take_the_same(void *user, const passdoku_entry *entry)
{
    struct original *original = user;
    const passdoku_puzzle old = original->puzzle, new = entry->puzzle;
    if (entry->error)
        report_finding(__FILE__, __LINE__, entry->error);
    MUST(layouts_agree(old.layout, new.layout));
    MUST(memcmp(old.clues, new.clues, (size_t)old.layout->cells) == 0);
    original->reread++;
    return true;
}

/* The reader is told what a format does not show, as a user would tell it. */
void check_rewriting(passdoku_puzzle puzzle, struct style style)
{
    const passdoku_layout *layout = puzzle.layout;
    const passdoku_puzzle styled = {layout, puzzle.clues, puzzle.marks, .style = style};
    passdoku_context *context = passdoku_new();
    struct buffer text = {0};
    const passdoku_status status =
        passdoku_write(context, buffer_writer(&text), &styled, PASSDOKU_FORMAT_NONE);
    passdoku_free(context);
    if (status == PASSDOKU_BAD_ARGUMENT)
        return;

    struct original original = {puzzle, 0};
    passdoku_parser *parser;
    MUST(passdoku_parser_new(&(passdoku_context){0}, &parser, NULL) == PASSDOKU_OK);
    if (!shows_box(style.format)) {
        parser->size = layout->symbols;
        parser->box = layout->plain ? layout->box : parser->box;
    }
    if (takes_symbols(style.format) && style.format != PASSDOKU_FORMAT_GRID) {
        parser->symbols.count = layout->symbols;
        memcpy(parser->symbols.names, style.symbols.names, (size_t)layout->symbols * SYMBOL_SIZE);
    }
    if (!layout->plain && (layout->variant == VARIANT_OWN || !shows_layout(style.format))) {
        parser->layout = layout_share(layout);
        parser->size = layout->symbols;
    }
    struct span rest = buffer_span(&text);
    MUST(passdoku_read(&(passdoku_context){0}, parser, span_reader(&rest), take_the_same,
                       &original) == PASSDOKU_OK);
    MUST(original.reread == 1);
    passdoku_parser_free(parser);
    buffer_free(&text);
}
