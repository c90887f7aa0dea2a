#include "draw/symbol_glyphs.h"

#include <math.h>
#include <string.h>

enum { ANSWER_INK = 0x3f6ea5, DARK_ANSWER_INK = 0x21497a, LEGIBLE_EMOJI_CELL = 12 };

/* As shares of a cell's side. */
struct measures {
    double type, width;
    double answer; /* of a clue's size, since an emoji or a colour has no lighter weight */
};

static const struct measures usual[] = {
    [GLYPH_TEXT] = {0.62, 0.77, 0.94},
    [GLYPH_EMOJI] = {0.66, 0.84, 0.62},
    [GLYPH_COLOUR] = {0.22, 0.68, 0.62},
};

/* What still looks well, where a style asks for more than the usual. */
static const struct measures largest[] = {
    [GLYPH_TEXT] = {0.72, 0.84, 1},
    [GLYPH_EMOJI] = {0.7, 0.84, 0.8},
    [GLYPH_COLOUR] = {0.22, 0.68, 0.62},
};

#define DISC_RADIUS 0.41

void symbol_glyphs_init(struct symbol_glyphs *glyphs, struct canvas *canvas)
{
    *glyphs = (struct symbol_glyphs){.canvas = canvas};
    for (int i = 0; i < MAX_SYMBOLS; i++)
        for (int bold = 0; bold < 2; bold++)
            glyphs->each[i].runs[bold] = text_run_new(canvas, SHAPED_SIZE, bold);
    glyphs->layer_name = text_run_new(canvas, SHAPED_SIZE, false);
}

void symbol_glyphs_free(struct symbol_glyphs *glyphs)
{
    for (int i = 0; i < MAX_SYMBOLS; i++)
        for (int bold = 0; bold < 2; bold++)
            text_run_free(glyphs->each[i].runs[bold]);
    text_run_free(glyphs->layer_name);
}

/* ---- Sizes ---- */

static void shape(struct glyph *glyph, const char *name)
{
    for (int bold = 0; bold < 2; bold++)
        text_run_shape(glyph->runs[bold], &glyph->shaped[bold], name);
    const double ems = fmax(text_run_width(glyph->runs[true], name), 1) / SHAPED_SIZE;
    glyph->size = fmin(usual[glyph->kind].type, usual[glyph->kind].width / ems);
    glyph->largest = fmin(largest[glyph->kind].type, largest[glyph->kind].width / ems);
}

void symbol_glyphs_choose(struct symbol_glyphs *glyphs, struct symbols symbols)
{
    const size_t size = (size_t)symbols.count * SYMBOL_SIZE;
    if (symbols.count == glyphs->symbols.count &&
        !memcmp(symbols.names, glyphs->symbols.names, size))
        return;
    glyphs->symbols.count = symbols.count;
    memcpy(glyphs->symbols.names, symbols.names, size);
    bool colours = !glyphs->canvas->style.grey; /* in grey, only its name tells a colour */
    for (int i = 0; i < symbols.count; i++)
        colours &= parse_colour(&glyphs->each[i].colour, symbols.names[i]);

    /* All shrink to fit the widest, but by half at most: one long word shrinks on alone. */
    double shrink = 1;
    for (int i = 0; i < symbols.count; i++) {
        struct glyph *glyph = &glyphs->each[i];
        const char *name = symbols.names[i];
        glyph->kind = colours ? GLYPH_COLOUR : has_emoji(name) ? GLYPH_EMOJI : GLYPH_TEXT;
        shape(glyph, name);
        shrink = fmin(shrink, glyph->size / usual[glyph->kind].type);
    }
    for (struct glyph *glyph = glyphs->each; glyph < glyphs->each + symbols.count; glyph++)
        glyph->size = fmin(glyph->size, fmax(shrink, 0.5) * usual[glyph->kind].type);
}

double symbol_glyphs_legible_side(const struct symbol_glyphs *glyphs)
{
    double side = 0;
    for (const struct glyph *glyph = glyphs->each; glyph < glyphs->each + glyphs->symbols.count;
         glyph++)
        side = fmax(side,
                    glyph->kind == GLYPH_TEXT ? LEGIBLE_SYMBOL / glyph->size : LEGIBLE_EMOJI_CELL);
    return side;
}

static double least_type(const struct symbol_glyphs *glyphs, enum role role)
{
    const struct print_style *style = &glyphs->canvas->style;
    return role == AS_MARK ? style->least_note : style->least_symbol;
}

/* Pencil marks have no room to grow. Of a colour, it is the disc that counts. */
static double largest_share(const struct glyph *glyph, enum role role)
{
    const double answer = (role == AS_MARK ? usual : largest)[glyph->kind].answer;
    const double clue = glyph->kind == GLYPH_COLOUR ? 2 * DISC_RADIUS
                        : role == AS_MARK           ? glyph->size
                                                    : glyph->largest;
    return role == AS_CLUE ? clue : clue * answer;
}

double symbol_glyphs_least_side(const struct symbol_glyphs *glyphs, enum role role)
{
    double share = 1;
    for (int i = 0; i < glyphs->symbols.count; i++)
        share = fmin(share, largest_share(&glyphs->each[i], role));
    return least_type(glyphs, role) / share;
}

/* ---- Drawing ---- */

static void draw_name(struct symbol_glyphs *glyphs, int symbol, bool bold, struct point middle,
                      double size, uint32_t colour)
{
    const struct glyph *glyph = &glyphs->each[symbol - 1];
    const char *name = glyphs->symbols.names[symbol - 1];
    if (glyph->shaped[bold].font) {
        glyph_batch_add(glyphs->canvas, &glyphs->batch, name, &glyph->shaped[bold], middle,
                        (struct text_look){size / SHAPED_SIZE, colour});
        return;
    }
    canvas_colour(glyphs->canvas, colour);
    text_run_draw_scaled(glyph->runs[bold], middle.x, middle.y, size / SHAPED_SIZE, name);
}

static void draw_disc(const struct symbol_glyphs *glyphs, struct point middle, double radius,
                      uint32_t colour)
{
    struct canvas *canvas = glyphs->canvas;
    cairo_arc(canvas->cr, middle.x, middle.y, radius, 0, 2 * M_PI);
    canvas_colour(canvas, colour);
    cairo_fill_preserve(canvas->cr);
    canvas_colour(canvas, blend(colour, INK, 0.5));
    cairo_set_line_width(canvas->cr,
                         at_least(radius / 24, canvas->style.least_line, glyphs->cell_side));
    cairo_stroke(canvas->cr);
}

static uint32_t ink_for(const struct symbol_glyphs *glyphs, enum role role)
{
    if (role == AS_CLUE || glyphs->canvas->style.grey)
        return BLACK;
    return glyphs->over_signs ? DARK_ANSWER_INK : ANSWER_INK;
}

/* A disc bears its name where that can be read, for eyes that confuse two colours. */
void draw_symbol(struct symbol_glyphs *glyphs, struct rectangle square, int symbol, enum role role)
{
    const struct glyph *glyph = &glyphs->each[symbol - 1];
    const struct point middle = {square.x + square.width / 2, square.y + square.height / 2};
    const double side = square.width * (role == AS_CLUE ? 1 : usual[glyph->kind].answer);
    const double size = glyph->size * side;
    if (glyph->kind != GLYPH_COLOUR) {
        draw_name(glyphs, symbol, role == AS_CLUE, middle,
                  at_least(size, least_type(glyphs, role), glyphs->cell_side),
                  ink_for(glyphs, role));
        return;
    }
    draw_disc(glyphs, middle, DISC_RADIUS * side, glyph->colour);
    if (size * glyphs->cell_side >= fmax(LEGIBLE_NOTE, glyphs->canvas->style.least_note))
        draw_name(glyphs, symbol, role == AS_CLUE, middle, size,
                  grey_of(glyph->colour) < 0x8c8c8c ? PAPER : BLACK);
}

void symbol_glyphs_flush(struct symbol_glyphs *glyphs)
{
    glyph_batch_flush(glyphs->canvas, &glyphs->batch);
}
