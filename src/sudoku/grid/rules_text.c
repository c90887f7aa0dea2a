/* No sentence leans on another, so a page of several puzzles can say each just once. */
#include "sudoku/grid/rules_text.h"

#include "base/context.h"
#include "base/text/choice.h"
#include "passdoku/draw.h"
#include "sudoku/grid/names.h"
#include "sudoku/grid/region_looks.h"
#include "sudoku/grid/variant.h"

/* What the words must fit. Print may have no colours, and SudokuPad has no small letters. */
enum medium { IN_PRINT, ON_SCREEN, IN_SUDOKUPAD };

struct wording {
    struct buffer *text;
    const passdoku_layout *layout;
    struct symbols symbols; /* just n, or none if they are not known */
    enum medium medium;
    bool omits_plain_rule;
};

static void end_sentence(const struct wording *wording)
{
    buffer_add_char(wording->text, wording->medium == IN_PRINT ? '\n' : ' ');
}

/* ---- Symbols ---- */

static bool are_numbers(struct symbols symbols)
{
    for (int i = 0; i < symbols.count; i++)
        if (strcmp(symbols.names[i], symbols_numbers().names[i]) != 0)
            return false;
    return symbols.count;
}

static const char *noun_for(struct symbols symbols)
{
    return !are_numbers(symbols) ? "symbol" : symbols.count > 9 ? "number" : "digit";
}

/*
 * Adds words, in which # stands for "digit" or its like, ^ and $ for the first and the last symbol,
 * and % for half their number, rounded up. [This|that] is for print and for a screen.
 */
static void say(const struct wording *wording, const char *words)
{
    const int n = wording->symbols.count;
    for (; *words; words++)
        if (*words == '#')
            buffer_add_text(wording->text, noun_for(wording->symbols));
        else if (*words == '^' || *words == '$')
            buffer_add_text(wording->text, symbol_name(wording->symbols, *words == '^' ? 1 : n));
        else if (*words == '%')
            buffer_printf(wording->text, "%d", (n + 1) / 2);
        else if (*words == '[' && wording->medium != IN_PRINT)
            words = strchr(words, '|');
        else if (*words == '|')
            words = strchr(words, ']');
        else if (*words != '[' && *words != ']')
            buffer_add_char(wording->text, *words);
}

static void say_sentence(const struct wording *wording, const char *words)
{
    say(wording, words);
    end_sentence(wording);
}

static void say_symbols(const struct wording *wording)
{
    buffer_add_text(wording->text, "Symbols:");
    for (int i = 0; i < wording->symbols.count; i++)
        buffer_printf(wording->text, " %s", wording->symbols.names[i]);
    end_sentence(wording);
}

static void say_values(const struct wording *wording)
{
    const int n = wording->layout->symbols;
    say(wording, "The symbols ");
    name_symbols(wording->text, wording->symbols, first_bits(n), " and ");
    buffer_printf(wording->text, " count as 1 to %d, in that order.", n);
    end_sentence(wording);
}

/* ---- Grids that share a plane ---- */

static bool starts_grid(const passdoku_layout *layout, int cell)
{
    for (int square = 0; square < layout->squares; square++)
        if (layout->cells_in[layout->square[square].lines[0][0]].items[0] == cell)
            return true;
    return false;
}

/* Whether n×n cells from this corner are all there, with a thick border round them. */
static bool looks_like_grid(const passdoku_layout *layout, struct place corner)
{
    const int n = layout->symbols;
    for (int i = 0; i < n * n; i++) {
        const int down = i / n, across = i % n;
        const int row = corner.row + down, column = corner.column + across;
        const int cell = layout_cell_at(layout, 0, row, column);
        const int beyond_rows = layout_cell_at(layout, 0, down ? row + 1 : row - 1, column);
        const int beyond_columns = layout_cell_at(layout, 0, row, across ? column + 1 : column - 1);
        if (cell == NO_CELL || (down % (n - 1) == 0 && !layout_parts(layout, cell, beyond_rows)) ||
            (across % (n - 1) == 0 && !layout_parts(layout, cell, beyond_columns)))
            return false;
    }
    return true;
}

/* Only in a user's layout can the borders fail to show where the grids are. */
static bool hides_grids(const passdoku_layout *layout)
{
    for (int cell = 0; layout->variant == VARIANT_OWN && cell < layout->cells; cell++)
        if (starts_grid(layout, cell) != looks_like_grid(layout, layout->place[cell]))
            return true;
    return false;
}

static void say_corners(const struct wording *wording)
{
    const passdoku_layout *layout = wording->layout;
    const int n = layout->symbols, grids = layout->squares;
    buffer_printf(wording->text,
                  grids > 1 ? u8"The %d×%d grids' top left corners are "
                            : u8"The %d×%d grid's top left corner is ",
                  n, n);
    for (int cell = 0, said = 0; cell < layout->cells; cell++)
        if (starts_grid(layout, cell))
            buffer_printf(wording->text, "%sat row %d, column %d",
                          list_joint(said++, grids, " and "), layout->place[cell].row + 1,
                          layout->place[cell].column + 1);
    say_sentence(wording, ".");
}

static void say_grids(const struct wording *wording)
{
    static const char *const counts[] = {"two", "three", "four",  "five",
                                         "six", "seven", "eight", "nine"};
    const passdoku_layout *layout = wording->layout;
    const int n = layout->symbols, grids = layout->squares;
    if (grids - 2 < (int)COUNT(counts))
        buffer_printf(wording->text, "each of the %s", counts[grids - 2]);
    else
        buffer_printf(wording->text, "each of the %d", grids);
    buffer_printf(wording->text, u8"%s %d×%d grids",
                  grids * n * n > layout->cells ? " overlapping" : "", n, n);
}

/* ---- Regions ---- */

static unsigned looks_in(const passdoku_layout *layout)
{
    const unsigned plain = plain_looks(layout);
    unsigned looks = 0;
    for (int region = 0; region < layout->regions; region++)
        looks |= region_look(layout, plain, region);
    return looks;
}

static void say_where_none_repeats(const struct wording *wording, unsigned looks,
                                   const char *opening)
{
    const struct {
        unsigned looks;
        const char *noun;
    } regions[] = {
        {IN_ROW, "row"},
        {IN_COLUMN, "column"},
        {IN_TILE, has_pieces(wording->layout) ? "bold outline" : "box"},
        {IN_DIAGONAL, "marked diagonal"},
        {IN_WINDOW, "shaded window"},
    };
    int count = 0;
    for (size_t i = 0; i < COUNT(regions); i++)
        count += (looks & regions[i].looks) != 0;
    for (int i = 0, said = 0; said < count; i++)
        if (looks & regions[i].looks) {
            say(wording, said ? list_joint(said, count, " or ") : opening);
            say(wording, regions[i].noun);
            said++;
        }
}

static void say_layout(const struct wording *wording)
{
    const passdoku_layout *layout = wording->layout;
    const unsigned looks = looks_in(layout);
    const int grids = has_grids(layout) ? layout->squares : 0;
    say(wording, "Fill ");
    if (grids > 1)
        say_grids(wording);
    else
        say(wording, layout->layers > 1 ? "each grid" : "the grid");
    const bool in_range =
        wording->symbols.count && symbols_are_standard(wording->symbols, layout->symbols);
    say(wording, in_range ? " with the #s ^ to $" : "");
    say_where_none_repeats(wording, looks,
                           in_range ? " so that none repeats in a "
                                    : " so that no symbol repeats in a ");
    say_sentence(wording, grids > 1 && looks & (IN_ROW | IN_COLUMN) ? " of that grid." : ".");
    if (grids && hides_grids(layout))
        say_corners(wording);
    if (looks & IN_PLACE)
        say_sentence(
            wording,
            grids > 1 || layout->layers > 1
                ? "Within a grid, cells at the same place in their boxes hold different #s."
                : "Cells at the same place in their boxes hold different #s.");
    if (looks & IN_PILLAR)
        say_sentence(wording, "Cells at the same place in their grids hold different #s.");
    if (looks & IN_TAGGED && wording->medium != IN_SUDOKUPAD)
        say_sentence(wording, "Cells with the same small letter hold different #s.");
}

/* ---- Constraints ---- */

/* For all but cages, which may lack sums. */
static const char *const sentences[CONSTRAINT_KINDS] = {
    [PASSDOKU_THERMO] =
        "Along a grey thermometer, each # is larger than the one before, from the bulb on.",
    [PASSDOKU_ARROW] =
        ("The #s along an arrow add up to the # in its circle, and may repeat if the "
         "other rules allow."),
    [PASSDOKU_WHISPER] = "Along a [wavy|green] line, each # differs from the next by at least %.",
    [PASSDOKU_RENBAN] =
        "A [hollow|purple] line holds consecutive #s, in any order and without repeats.",
    [PASSDOKU_SANDWICH] = ("A number outside the grid is the sum of the #s that lie between the ^ "
                           "and the $ in its row or column."),
    [PASSDOKU_WHITE] = "A white dot joins two #s that differ by 1.",
    [PASSDOKU_BLACK] = "A black dot joins a # and its double.",
    [PASSDOKU_X] = "An X joins two #s that add up to 10.",
    [PASSDOKU_V] = "A V joins two #s that add up to 5.",
    [PASSDOKU_LESS] = "A < sign points at the smaller of two #s.",
    [PASSDOKU_ODD] = "A grey circle holds an odd #.",
    [PASSDOKU_EVEN] = "A small grey square holds an even #.",
    [PASSDOKU_ANTIKNIGHT] = "Cells a chess knight's move apart hold different #s.",
    [PASSDOKU_ANTIKING] = "Cells that touch, even at a corner, hold different #s.",
    [PASSDOKU_NONCONSECUTIVE] = "The #s in cells that share a side never differ by 1.",
    [PASSDOKU_ALL_DOTS] = ("Where cells share a side with no dot, their #s do not differ by 1, and "
                           "neither is double the other."),
    [PASSDOKU_ALL_XV] =
        "Where cells share a side with no X or V, their #s do not add up to 10 or 5.",
};

static void say_cages(const struct wording *wording, struct span constraints)
{
    bool with_sum = false, without = false;
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);)
        if (each.kind == PASSDOKU_CAGE)
            *(each.sum ? &with_sum : &without) = true;
    say(wording, "The #s in a dashed cage all differ");
    say(wording, with_sum ? ", and add up to the small number in its corner" : "");
    say_sentence(wording, with_sum && without ? ", if it has one." : ".");
}

/* What a reader might wrongly assume. Many books give every dot, or every X and V. */
static void say_caveats(const struct wording *wording, uint64_t kinds)
{
    const passdoku_layout *layout = wording->layout;
    if (kinds & (KIND(WHITE) | KIND(BLACK)) && !(kinds & KIND(ALL_DOTS)))
        say_sentence(wording, "Not every possible dot is necessarily shown.");
    if (kinds & (KIND(X) | KIND(V)) && !(kinds & KIND(ALL_XV)))
        say_sentence(wording, "Not every possible X or V is necessarily shown.");
    if (kinds & KIND(ODD) && kinds & KIND(THERMO))
        say_sentence(wording, "A bulb does not count as a grey circle.");
    if (kinds & KIND(SANDWICH) && layout->cells > layout->symbols * layout->symbols)
        say_sentence(wording, "A number outside is only for the grid that it stands next to.");
}

static void say_all(const struct wording *wording, struct span constraints)
{
    const uint64_t kinds = constraints_kinds(constraints);
    const bool have_values = kinds & ~(KIND(ANTIKNIGHT) | KIND(ANTIKING));
    if (!wording->omits_plain_rule || wording->layout->variant || kinds)
        say_layout(wording);
    if (have_values && !are_numbers(wording->symbols))
        say_values(wording);
    if (kinds & KIND(CAGE))
        say_cages(wording, constraints);
    for (uint64_t left = kinds & ~KIND(CAGE); left;)
        say_sentence(wording, sentences[take_lowest(&left)]);
    say_caveats(wording, kinds);
    if (!have_values && !symbols_are_standard(wording->symbols, wording->symbols.count))
        say_symbols(wording);
}

/* ---- All together ---- */

static void end_paragraph(struct buffer *text)
{
    if (!text->failed)
        text->size--; /* the space after the last sentence */
}

static void say_paragraph(struct buffer *text, const passdoku_puzzle *puzzle, enum medium medium)
{
    const struct symbols symbols = {puzzle_symbols(puzzle).names, puzzle->layout->symbols};
    say_all(&(struct wording){text, puzzle->layout, symbols, medium, false}, puzzle->constraints);
    end_paragraph(text);
}

void say_rules(struct buffer *text, const passdoku_puzzle *puzzle)
{
    say_paragraph(text, puzzle, IN_SUDOKUPAD);
}

void list_printed_rules(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols,
                        enum plain_rule plain_rule)
{
    symbols.count = puzzle->layout->symbols;
    say_all(
        &(struct wording){text, puzzle->layout, symbols, IN_PRINT, plain_rule == OMIT_PLAIN_RULE},
        puzzle->constraints);
}

passdoku_status passdoku_puzzle_rules(passdoku_context *context, const char **rules,
                                      const passdoku_puzzle *puzzle)
{
    say_paragraph(context_text(context), puzzle, ON_SCREEN);
    return context_lend(context, rules);
}

passdoku_status passdoku_layout_rules(passdoku_context *context, const char **rules,
                                      const passdoku_layout *layout)
{
    struct buffer *text = context_text(context);
    if (layout->variant) {
        say_layout(&(struct wording){text, layout, .medium = ON_SCREEN});
        end_paragraph(text);
    }
    return context_lend(context, rules);
}
