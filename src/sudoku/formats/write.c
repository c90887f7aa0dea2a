#include "passdoku/write.h"

#include <inttypes.h>

#include "base/text/choice.h"
#include "base/text/quote.h"
#include "sudoku/formats/declaration.h"
#include "sudoku/formats/entry.h"
#include "sudoku/formats/fpuzzles/link.h"
#include "sudoku/formats/fpuzzles/write.h"
#include "sudoku/formats/variant_title.h"
#include "sudoku/formats/write_caption.h"
#include "sudoku/formats/write_json.h"
#include "sudoku/formats/write_style.h"
#include "sudoku/formats/write_text.h"

/* Eight cells at a time, since a batch pays this for each solution. */
static bool are_at_most(const uint8_t *cells, int count, int most)
{
    const uint64_t ones = UINT64_MAX / 0xFF, headroom = ones * (uint64_t)(0x7F - most);
    uint64_t high = 0;
    for (int cell = 0; cell + 8 <= count; cell += 8) {
        uint64_t eight;
        memcpy(&eight, cells + cell, 8);
        high |= eight | (eight + headroom);
    }
    for (int cell = count - count % 8; cell < count; cell++)
        high |= cells[cell] > most ? 0x80 : 0;
    return !(high & ones * 0x80);
}

static bool is_full_grid(const uint8_t *cells, const passdoku_layout *layout)
{
    return are_at_most(cells, layout->cells, layout->symbols) &&
           !memchr(cells, 0, (size_t)layout->cells);
}

/* The metadata that goes along, or NULL. */
static const struct caption *choose_caption(struct caption *caption, const passdoku_puzzle *puzzle,
                                            const passdoku_write_options *options)
{
    const passdoku_puzzle *original = original_of(puzzle, options);
    if (!original->metadata.size || options->bare ||
        (options->format && !shows_title(options->format)))
        return NULL;
    *caption = caption_of(original, puzzle);
    return caption;
}

static void add_cells(struct buffer *text, const passdoku_puzzle *shown, const struct style *style,
                      const struct caption *caption)
{
    if (caption)
        write_captioned(text, shown, style, *caption);
    else
        write_as_text(text, shown, style);
}

/* A mask is written as a full grid of two symbols. */
static void add_mask(struct buffer *text, const passdoku_puzzle *puzzle, const struct style *style,
                     const struct caption *caption)
{
    uint8_t cells[MAX_CELLS];
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        cells[cell] = puzzle->clues[cell] ? 2 : 1;
    add_cells(text, &(passdoku_puzzle){puzzle->layout, .clues = cells}, style, caption);
}

static void add_fpuzzles(struct buffer *text, const passdoku_puzzle *shown, passdoku_format format,
                         const struct caption *caption)
{
    const struct declaration names = declaration_of_recipe(caption->recipe);
    char memory[VARIANT_TITLE_SIZE];
    const char *title = caption->title;
    if (!title && names.named)
        title = variant_title(memory, names.variant, names.named);
    if (format == PASSDOKU_FORMAT_SUDOKUPAD)
        write_sudokupad_link(text, shown, title);
    else
        write_fpuzzles(text, shown, title);
    buffer_add_char(text, '\n');
}

static void add_json(struct buffer *text, const passdoku_puzzle *puzzle, const uint8_t *solution,
                     struct caption caption, const passdoku_write_options *options)
{
    if (options->hides_solution && options->show != PASSDOKU_SHOW_SOLUTION)
        solution = caption.solution = NULL;
    write_json(text, puzzle, solution, &caption);
}

static passdoku_status add_puzzle(passdoku_context *context, struct buffer *text,
                                  const passdoku_puzzle *puzzle,
                                  const passdoku_write_options *options)
{
    const passdoku_layout *layout = puzzle->layout;
    const uint8_t *solution = options->solution ? options->solution : puzzle->solution;
    struct style style;
    const passdoku_status status = choose_style(context, &style, puzzle, options);
    if (status)
        return status;
    if (options->solution && !is_full_grid(options->solution, layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a solution has the symbols 1 to %d",
                    layout->symbols);
    if (options->show == PASSDOKU_SHOW_SOLUTION && !solution)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the puzzle has not been solved");

    struct caption memory;
    const struct caption *caption = choose_caption(&memory, puzzle, options);
    if (style.format == PASSDOKU_FORMAT_JSON) {
        add_json(text, puzzle, solution, caption ? *caption : (struct caption){0}, options);
    } else if (is_fpuzzles_format(style.format)) {
        const passdoku_puzzle solved = puzzle_with_cells(puzzle, solution, NULL);
        add_fpuzzles(text, options->show == PASSDOKU_SHOW_SOLUTION ? &solved : puzzle, style.format,
                     caption ? caption : &(struct caption){0});
    } else if (style.format == PASSDOKU_FORMAT_HEX) {
        write_mask_hex(text, puzzle);
        buffer_add_char(text, '\n');
    } else if (options->show == PASSDOKU_SHOW_MASK) {
        add_mask(text, puzzle, &style, caption);
    } else if (options->show == PASSDOKU_SHOW_SOLUTION) {
        add_cells(text, &(passdoku_puzzle){layout, .clues = solution}, &style, caption);
    } else {
        add_cells(text, puzzle, &style, caption);
    }
    return PASSDOKU_OK;
}

/* The puzzle, or the one of the options' clues. */
static passdoku_status add_chosen(passdoku_context *context, struct buffer *text,
                                  const passdoku_puzzle *puzzle,
                                  const passdoku_write_options *options)
{
    if (!options->clues)
        return add_puzzle(context, text, puzzle, options);
    const passdoku_layout *layout = puzzle->layout;
    if (!are_at_most(options->clues, layout->cells, layout->symbols))
        return BAD(context, "clues have the symbols 1 to %d", layout->symbols);
    passdoku_puzzle other = puzzle_with_cells(puzzle, options->clues, NULL);
    other.style = puzzle->style;
    return add_puzzle(context, text, &other, options);
}

passdoku_status passdoku_write_puzzle(passdoku_context *context, passdoku_writer out,
                                      const passdoku_puzzle *puzzle,
                                      const passdoku_write_options *options)
{
    const passdoku_status status =
        add_chosen(context, context_text(context), puzzle, or_defaults(options));
    return status ? status : context_write(context, out);
}

/* A batch may have such options for its other puzzles, but here they would come to nothing. */
static passdoku_status check_file_options(passdoku_context *context, const passdoku_puzzle *puzzle,
                                          passdoku_format format,
                                          const passdoku_write_options *options)
{
    if (format == PASSDOKU_FORMAT_HEX && options->show == PASSDOKU_SHOW_SOLUTION)
        return BAD(context, "hex holds only a mask; show the solution in another format");
    if (!options->symbols)
        return PASSDOKU_OK;
    if (options->show == PASSDOKU_SHOW_MASK || (format && !takes_symbols(format)))
        return BAD(context,
                   "symbols are for a puzzle or solution as grid, csv, flat, line, sdk or ss");
    const passdoku_status status = puzzle_check(context, puzzle, options->symbols);
    return status ? status : passdoku_symbols_check(context, options->symbols);
}

passdoku_status passdoku_write_file(passdoku_context *context, passdoku_writer out,
                                    const passdoku_puzzle *puzzle,
                                    const passdoku_write_options *options)
{
    options = or_defaults(options);
    const passdoku_format format =
        options->format ? options->format : original_of(puzzle, options)->style.format;
    if (check_file_options(context, puzzle, format, options))
        return PASSDOKU_BAD_ARGUMENT;
    struct buffer *text = context_text(context);
    buffer_add_text(text, passdoku_format_joint(PASSDOKU_FORMAT_NONE, format));
    const passdoku_status status = add_chosen(context, text, puzzle, options);
    buffer_add_text(text, passdoku_format_joint(format, PASSDOKU_FORMAT_NONE));
    return status ? status : context_write(context, out);
}

passdoku_status passdoku_write(passdoku_context *context, passdoku_writer out,
                               const passdoku_puzzle *puzzle, passdoku_format format)
{
    return passdoku_write_file(context, out, puzzle, &(passdoku_write_options){.format = format});
}

passdoku_status passdoku_write_placeholder(passdoku_context *context, passdoku_writer out,
                                           const passdoku_entry *entry, passdoku_format format,
                                           bool verbatim)
{
    if (passdoku_format_check(context, format, 0, false))
        return PASSDOKU_BAD_ARGUMENT;
    struct buffer *text = context_text(context);
    if (verbatim && entry->source.size && passdoku_entry_format(entry) == format)
        write_inert(text, entry->source, "'");
    else if (format == PASSDOKU_FORMAT_JSON || format == PASSDOKU_FORMAT_FPUZZLES)
        buffer_printf(text, "{\"error\":\"nothing for line %" PRIu64 "\"}\n", entry->line);
    else if (format == PASSDOKU_FORMAT_OPENSUDOKU)
        buffer_printf(text, "  <!-- nothing for line %" PRIu64 " -->\n", entry->line);
    else
        buffer_printf(text, "# nothing for line %" PRIu64 "\n", entry->line);
    return context_write(context, out);
}

passdoku_status passdoku_show_parse(passdoku_context *context, passdoku_show *show,
                                    const char *text)
{
    static const char *const names[] = {"puzzle", "solution", "mask", NULL};
    int choice;
    const passdoku_status status = parse_choice(context, &choice, "what is shown", text, names);
    *show = (passdoku_show)choice;
    return status;
}
