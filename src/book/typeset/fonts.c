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
    [FONT_TITLE] = {.usual = 30, .large = 32, .bold = true, .display = true},
    [FONT_SUBTITLE] = {.usual = 15, .large = 20, .display = true},
    [FONT_HEADING] = {.usual = 22, .large = 26, .bold = true, .display = true},
    [FONT_SUBHEADING] = {.usual = 11, .large = LARGE_TYPE, .bold = true},
    [FONT_BODY] = {.usual = 10, .large = LARGE_TYPE},
    [FONT_NUMBER] = {.usual = 11, .large = LARGE_TYPE, .bold = true},
    [FONT_CAPTION] = {.usual = 9.5, .large = LARGE_TYPE},
    [FONT_TIER] = {.usual = 9.5, .large = LARGE_TYPE},
    [FONT_POINTER] = {.usual = 7.5, .large = LARGE_TYPE},
    [FONT_SMALL] = {.usual = 8.5, .large = LARGE_TYPE},
    [FONT_RECIPE] = {.usual = LEAST_TYPE, .large = LARGE_NOTE},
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
