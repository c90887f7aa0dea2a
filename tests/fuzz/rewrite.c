#include "fuzz/rewrite.h"

#include "sudoku/formats/read.h"
#include "fuzz/fuzz.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"

struct original {
    struct position position;
    int reread;
};

static void take_the_same(void *user, const struct entry *entry)
{
    struct original *original = user;
    const struct position old = original->position, new = entry->position;
    if (entry->error)
        report_finding(__FILE__, __LINE__, entry->error);
    MUST(layouts_agree(old.layout, new.layout));
    MUST(memcmp(old.cells, new.cells, (size_t)old.layout->cells) == 0);
    original->reread++;
}

/* The reader is told what a notation does not show, as a user would tell it. */
void check_rewriting(struct position position, struct style style)
{
    const struct layout *layout = position.layout;
    if (!style_holds((char[FLAW_SIZE]){0}, style, layout))
        return;
    struct buffer text = {0};
    write_joint(&text, NOTATION_NONE, style.notation);
    write_any(&text, position, NULL, style);
    write_joint(&text, style.notation, NOTATION_NONE);

    struct original original = {position, 0};
    struct intake intake = {.take = take_the_same, .user = &original};
    if (!shows_box(style.notation)) {
        intake.size = layout->symbols;
        intake.box = layout->plain ? layout->box : intake.box;
    }
    if (takes_symbols(style.notation) && !is_drawn(style.notation))
        intake.symbols = (struct symbols){style.symbols.names, layout->symbols};
    if (!layout->plain && (layout->variant == VARIANT_OWN || !shows_layout(style.notation))) {
        intake.layout = layout_share(layout);
        intake.size = layout->symbols;
    }
    struct span rest = buffer_span(&text);
    MUST(read_any(&intake, span_reader(&rest)) == PASSDOKU_OK);
    MUST(original.reread == 1);
    intake_free(&intake);
    buffer_free(&text);
}
