#include "draw/symbol_glyphs.h"

#include <math.h>

enum { CUT_SIZE = 24, ANSWER_INK = 0x3f6ea5, LEGIBLE_PICTURE_CELL = 12 };

/* As shares of a cell's side. */
static const struct {
    double type, width;
    double answer; /* of a clue's size, since a picture or a colour has no lighter weight */
} measures[] = {
    [STAMP_TEXT] = {0.62, 0.77, 0.94},
    [STAMP_PICTURE] = {0.66, 0.84, 0.62},
    [STAMP_COLOUR] = {0.22, 0.68, 0.62},
};
#define DISC_RADIUS 0.41

void stamps_open(struct stamps *stamps)
{
    *stamps = (struct stamps){0};
    for (enum role role = 0; role < ROLES; role++)
        for (int i = 0; i < MAX_SYMBOLS; i++)
            stamps->each[i].scripts[role] = script_open(CUT_SIZE, role == AS_CLUE);
}

void stamps_close(struct stamps *stamps)
{
    for (enum role role = 0; role < ROLES; role++)
        for (int i = 0; i < MAX_SYMBOLS; i++)
            script_close(stamps->each[i].scripts[role]);
}

void stamps_choose(struct stamps *stamps, struct symbols symbols)
{
    if (symbols.names == stamps->symbols.names && symbols.count == stamps->symbols.count)
        return;
    stamps->symbols = symbols;
    bool colours = true;
    for (int i = 0; i < symbols.count; i++)
        colours &= script_colour(&stamps->each[i].colour, symbols.names[i]);

    /* All shrink to fit the widest, but by half at most: one long word shrinks on alone. */
    double shrink = 1;
    for (int i = 0; i < symbols.count; i++) {
        struct stamp *one = &stamps->each[i];
        const char *name = symbols.names[i];
        one->kind = colours ? STAMP_COLOUR : has_pictures(name) ? STAMP_PICTURE : STAMP_TEXT;
        const double width = fmax(script_width(one->scripts[AS_CLUE], name), 1);
        one->size = measures[one->kind].width * CUT_SIZE / width;
        shrink = fmin(shrink, one->size / measures[one->kind].type);
    }
    for (struct stamp *one = stamps->each; one < stamps->each + symbols.count; one++)
        one->size = fmin(one->size, fmax(shrink, 0.5) * measures[one->kind].type);
}

double stamps_legible_side(const struct stamps *stamps)
{
    double side = 0;
    for (const struct stamp *one = stamps->each; one < stamps->each + stamps->symbols.count; one++)
        side =
            fmax(side, one->kind == STAMP_TEXT ? LEGIBLE_SYMBOL / one->size : LEGIBLE_PICTURE_CELL);
    return side;
}

static bool is_dark(uint32_t colour)
{
    return 30 * (colour >> 16) + 59 * (colour >> 8 & 255) + 11 * (colour & 255) < 100 * 140;
}

static void draw_disc(cairo_t *pen, double x, double y, double radius, uint32_t colour)
{
    cairo_arc(pen, x, y, radius, 0, 2 * M_PI);
    pen_colour(pen, colour);
    cairo_fill_preserve(pen);
    pen_colour(pen, blend(colour, INK, 0.5));
    cairo_set_line_width(pen, radius / 24);
    cairo_stroke(pen);
}

/* A disc bears its name where that can be read, for print in grey and for eyes that confuse two. */
void stamp(const struct stamps *stamps, cairo_t *pen, struct rectangle square, int symbol,
           enum role role)
{
    const struct stamp *one = &stamps->each[symbol - 1];
    const double x = square.x + square.width / 2, y = square.y + square.height / 2;
    const double side = square.width * (role == AS_ANSWER ? measures[one->kind].answer : 1);
    if (one->kind == STAMP_COLOUR) {
        draw_disc(pen, x, y, DISC_RADIUS * side, one->colour);
        cairo_matrix_t to_points;
        cairo_get_matrix(pen, &to_points);
        if (one->size * side * to_points.xx < LEGIBLE_NOTE)
            return;
        pen_colour(pen, is_dark(one->colour) ? PAPER : BLACK);
    } else {
        pen_colour(pen, role == AS_ANSWER ? ANSWER_INK : BLACK);
    }
    script_stamp(one->scripts[role], pen, x, y, one->size * side / CUT_SIZE,
                 symbol_name(stamps->symbols, symbol));
}
