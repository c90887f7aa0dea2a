#include "book/typeset/figure.h"

enum { CAPTION_GAP = 6, POINTER_INK = 0x404040 };

static const char *tier_word(const struct pages *pages, passdoku_tier tier)
{
    return tier ? pages->plan->words[WORD_EASY + tier - PASSDOKU_TIER_EASY] : "";
}

double captions_height(const struct pages *pages, enum sudoku_view view)
{
    return line_height(&pages->fonts, FONT_NUMBER) +
           (view == SUDOKU_PUZZLE ? line_height(&pages->fonts, FONT_POINTER) : 0);
}

double captions_width(struct pages *pages, enum sudoku_view view, uint64_t number, unsigned page)
{
    struct text_run *const *runs = pages->fonts.runs;
    char digits[24];
    spell_decimal(digits, number);
    const double left = text_run_width(runs[FONT_NUMBER], digits);
    if (view != SUDOKU_PUZZLE)
        return left;
    double width =
        text_run_width(runs[FONT_POINTER], pages_numbered_word(pages, WORD_ANSWER_PAGE, page, 0));
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= PASSDOKU_TIER_EXTREME; tier++)
        width = fmax(width,
                     left + CAPTION_GAP + text_run_width(runs[FONT_TIER], tier_word(pages, tier)));
    return width;
}

/* The name gets what room is left between the number and the tier. */
static void draw_upper_caption(struct pages *pages, struct figure figure, struct rectangle grid)
{
    struct text_run *const *runs = pages->fonts.runs;
    const double y = grid.y - 0.55 * line_height(&pages->fonts, FONT_NUMBER);
    char number[24];
    spell_decimal(number, figure.diagram->number);
    canvas_colour(&pages->canvas, BLACK);
    text_run_draw(runs[FONT_NUMBER], grid.x, y, ALIGN_LEFT, number);
    if (figure.view != SUDOKU_PUZZLE)
        return;
    const char *tier = tier_word(pages, figure.diagram->tier);
    text_run_draw(runs[FONT_TIER], grid.x + grid.width, y, ALIGN_RIGHT, tier);
    if (!*figure.name)
        return;
    const double left = text_run_width(runs[FONT_NUMBER], number) + CAPTION_GAP;
    const double room = grid.width - left - CAPTION_GAP - text_run_width(runs[FONT_TIER], tier);
    if (room > 2 * pages->fonts.sizes[FONT_CAPTION])
        text_run_draw_within(runs[FONT_CAPTION], grid.x + left, y, room, figure.name);
}

static void draw_pointer(struct pages *pages, unsigned page, struct rectangle grid)
{
    canvas_colour(&pages->canvas, POINTER_INK);
    text_run_draw(pages->fonts.runs[FONT_POINTER], grid.x + grid.width,
                  grid.y + grid.height + 0.6 * line_height(&pages->fonts, FONT_POINTER),
                  ALIGN_RIGHT, pages_numbered_word(pages, WORD_ANSWER_PAGE, page, 0));
}

void draw_figure(struct pages *pages, struct figure figure, struct slots slots, int index)
{
    const struct extent extent = sudoku_extent(figure.diagram, figure.view);
    const struct rectangle slot = slot_at(slots, index);
    const double side = slot_cell_side(slots, extent);
    struct rectangle grid = {.width = side * extent.columns, .height = side * extent.rows};
    grid.x = slot.x + (slot.width - grid.width) / 2;
    grid.y = slot.y + line_height(&pages->fonts, FONT_NUMBER) +
             (slot.height - slots.text_height - grid.height) / 3;
    draw_upper_caption(pages, figure, grid);
    draw_sudoku(&pages->fonts.glyphs, figure.diagram,
                (struct rectangle){grid.x, grid.y, side, side}, figure.view);
    if (figure.view == SUDOKU_PUZZLE)
        draw_pointer(pages, figure.answer_page, grid);
}
