#include "sudoku/formats/write_style.h"

#include "sudoku/formats/fpuzzles/check.h"
#include "sudoku/formats/solo.h"
#include "sudoku/grid/variant.h"

static bool stays_as_it_came(const struct style *own, const passdoku_write_options *options)
{
    if (!options->format)
        return own->format;
    return options->keep_style && options->format == own->format && own->separator != ' ';
}

static void set_style(struct style *style, const passdoku_puzzle *original,
                      const passdoku_write_options *options)
{
    if (stays_as_it_came(&original->style, options))
        *style = original->style;
    else
        *style = style_of(options->format ? options->format : PASSDOKU_FORMAT_GRID);
    if (options->show == PASSDOKU_SHOW_MASK)
        style->symbols = (struct symbols){symbols_characters('0', false).names, 2};
    else if (options->symbols && takes_symbols(style->format))
        style->symbols = symbols_of(options->symbols);
    else if (style->format == PASSDOKU_FORMAT_GRID) /* people know their puzzle by its symbols */
        style->symbols = puzzle_symbols(original);
}

/* Those of most lines in a large batch, which need no look at each. */
static bool are_usual_characters(struct symbols symbols)
{
    return symbols.names == symbols_characters('1', false).names;
}

static passdoku_status check_symbols(passdoku_context *context, const struct style *style, int n)
{
    if (style->symbols.count < n && takes_symbols(style->format))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    is_compact(style->format)
                        ? "this format has %d symbols, too few for size %d; use csv or json"
                        : "there are %d symbols, too few for size %d",
                    style->symbols.count, n);
    if (!is_compact(style->format) || are_usual_characters(style->symbols))
        return PASSDOKU_OK;
    if (!symbols_are_characters(style->symbols, n))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this format needs symbols of one character; use grid or csv");
    if (!symbols_stay_apart(style->symbols, n))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "these symbols would merge in this format; use grid or csv");
    return PASSDOKU_OK;
}

/* Only f-puzzles adds the constraints to a solution. */
static passdoku_status check_rules(passdoku_context *context, passdoku_format format,
                                   const passdoku_puzzle *puzzle, passdoku_show show)
{
    const bool whole = needs_constraints(format, show);
    if (is_fpuzzles_format(format))
        return fpuzzles_check(context, puzzle);
    if (format == PASSDOKU_FORMAT_SOLO)
        return solo_check(
            context, whole ? puzzle : &(passdoku_puzzle){puzzle->layout, .clues = puzzle->clues});
    passdoku_constraint first = {0};
    if (!whole || shows_rules(format) || !constraints_next(puzzle->constraints, &first))
        return PASSDOKU_OK;
    const bool linked = !fpuzzles_check(&(passdoku_context){0}, puzzle);
    return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this format cannot hold its %s; use %s",
                constraint_kinds[first.kind].noun,
                linked ? "grid, json, fpuzzles or sudokupad" : "grid or json");
}

passdoku_status choose_style(passdoku_context *context, struct style *style,
                             const passdoku_puzzle *puzzle, const passdoku_write_options *options)
{
    const passdoku_layout *layout = puzzle->layout;
    set_style(style, original_of(puzzle, options), options);
    passdoku_status status =
        passdoku_format_check(context, style->format, layout->symbols, layout->variant);
    if (!status && (!layout->plain || puzzle->constraints.size || puzzle->marks))
        status = check_rules(context, style->format, puzzle, options->show);
    if (status)
        return status;
    if (style->format == PASSDOKU_FORMAT_SS && (!layout->boxed || layout->variant & VARIANT_JIGSAW))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this format cannot hold this layout; use grid or json");
    if ((unsigned)options->show > PASSDOKU_SHOW_MASK)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "show the puzzle, the solution or the mask");
    if (options->show != PASSDOKU_SHOW_MASK)
        return check_symbols(context, style, layout->symbols);
    if (is_foreign(style->format))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this format holds no mask");
    return PASSDOKU_OK;
}

passdoku_status passdoku_write_check(passdoku_context *context, const passdoku_puzzle *puzzle,
                                     const passdoku_write_options *options)
{
    struct style style;
    return choose_style(context, &style, puzzle, or_defaults(options));
}
