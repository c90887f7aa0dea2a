#include "book/typeset/fonts.h"

#include "draw/paper.h"

/* In points. The first two are what Amazon's KDP asks for, and the third is usual for large print.
 */
#define LEAST_LINE 0.75
enum { LEAST_TYPE = 7, LARGE_TYPE = 16, LARGE_NOTE = 9 };

static const struct {
    double usual, large;
    bool bold;
    bool display; /* it follows the width of the paper */
} measures[FONT_USES] = {
    [FONT_TITLE] = {30, 32, .bold = true, .display = true},
    [FONT_SUBTITLE] = {15, 20, .display = true},
    [FONT_HEADING] = {22, 26, .bold = true, .display = true},
    [FONT_SUBHEADING] = {11, LARGE_TYPE, .bold = true},
    [FONT_BODY] = {10, LARGE_TYPE},
    [FONT_NUMBER] = {11, LARGE_TYPE, .bold = true},
    [FONT_CAPTION] = {9.5, LARGE_TYPE},
    [FONT_TIER] = {9.5, LARGE_TYPE},
    [FONT_POINTER] = {7.5, LARGE_TYPE},
    [FONT_SMALL] = {8.5, LARGE_TYPE},
    [FONT_RECIPE] = {LEAST_TYPE, LARGE_NOTE},
};

static double size_for(enum font_use use, const passdoku_book_plan *plan)
{
    const double size = plan->large_print ? measures[use].large : measures[use].usual;
    if (!measures[use].display)
        return size;
    const double scale = fmin(fmin(plan->width, plan->height) / (6 * INCH), 1.5);
    return fmax(round(scale * size), size_for(FONT_SUBHEADING, plan));
}

void book_fonts_init(struct book_fonts *fonts, struct canvas *canvas,
                     const passdoku_book_plan *plan)
{
    canvas->style = (struct print_style){
        .font = plan->font,
        .grey = !plan->colour,
        .least_symbol = plan->large_print ? LARGE_TYPE : LEAST_TYPE,
        .least_note = plan->large_print ? LARGE_NOTE : LEAST_TYPE,
        .least_line = LEAST_LINE,
        .layer_name = plan->words[WORD_GRID],
    };
    for (enum font_use use = 0; use < FONT_USES; use++) {
        fonts->sizes[use] = size_for(use, plan);
        fonts->runs[use] = text_run_new(canvas, fonts->sizes[use], measures[use].bold);
    }
    symbol_glyphs_init(&fonts->glyphs, canvas);
}

void book_fonts_free(struct book_fonts *fonts)
{
    for (enum font_use use = 0; use < FONT_USES; use++)
        text_run_free(fonts->runs[use]);
    symbol_glyphs_free(&fonts->glyphs);
}
