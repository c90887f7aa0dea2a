#include "draw/stamps.h"

#include <math.h>
#include <string.h>

#include "platform/unicode.h"

enum { CUT_SIZE = 24, ANSWER_INK = 0x3f6ea5 };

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
            stamps->scripts[role][i] = script_open(CUT_SIZE, role == AS_CLUE);
}

bool stamps_close(struct stamps *stamps)
{
    bool complete = true;
    for (enum role role = 0; role < ROLES; role++)
        for (int i = 0; i < MAX_SYMBOLS; i++)
            complete &= script_close(stamps->scripts[role][i]);
    return complete;
}

/* Whether it starts in Unicode's blocks of signs, dingbats and emoji. */
static bool is_pictorial(const char *name)
{
    int32_t code;
    utf8_decode(&code, name, strlen(name));
    return (code >= 0x2300 && code < 0x2c00) || (code >= 0x1f000 && code < 0x1fb00);
}

static struct script *script_of(const struct stamps *stamps, int index, enum role role)
{
    return stamps->scripts[stamps->kind == STAMP_TEXT ? role : AS_ANSWER][index];
}

void stamps_cut(struct stamps *stamps, struct symbols symbols)
{
    if (symbols.names == stamps->symbols.names && symbols.count == stamps->symbols.count)
        return;
    stamps->symbols = symbols;
    bool colours = true, pictures = true;
    for (int i = 0; i < symbols.count; i++) {
        colours &= script_colour(&stamps->colours[i], symbols.names[i]);
        pictures &= is_pictorial(symbols.names[i]);
    }
    stamps->kind = colours ? STAMP_COLOUR : pictures ? STAMP_PICTURE : STAMP_TEXT;

    /* All shrink to fit the widest, but by half at most: one long word shrinks on alone. */
    const double usual = measures[stamps->kind].type;
    double common = usual;
    for (int i = 0; i < symbols.count; i++) {
        const double width = script_width(script_of(stamps, i, AS_CLUE), symbols.names[i]);
        stamps->sizes[i] = measures[stamps->kind].width * CUT_SIZE / fmax(width, 1);
        common = fmin(common, stamps->sizes[i]);
    }
    for (int i = 0; i < symbols.count; i++)
        stamps->sizes[i] = fmin(stamps->sizes[i], fmax(common, usual / 2));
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

/* A disc bears its colour's name, for print in grey and for eyes that confuse two. */
void stamp(const struct stamps *stamps, cairo_t *pen, struct rectangle square, int symbol,
           enum role role)
{
    const int i = symbol - 1;
    const double x = square.x + square.width / 2, y = square.y + square.height / 2;
    const double side = square.width * (role == AS_ANSWER ? measures[stamps->kind].answer : 1);
    if (stamps->kind == STAMP_COLOUR) {
        draw_disc(pen, x, y, DISC_RADIUS * side, stamps->colours[i]);
        pen_colour(pen, is_dark(stamps->colours[i]) ? PAPER : BLACK);
    } else {
        pen_colour(pen, role == AS_ANSWER ? ANSWER_INK : BLACK);
    }
    script_stamp(script_of(stamps, i, role), pen, x, y, stamps->sizes[i] * side / CUT_SIZE,
                 stamps->symbols.names[i]);
}
