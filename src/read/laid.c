#include "read/laid.h"

#include <stdio.h>
#include <string.h>

#include "read/decode.h"
#include "read/fit.h"
#include "read/line.h"
#include "read/walls.h"

enum { TAB = 8 };

bool laid_is_needed(const struct intake *intake)
{
    const struct layout *own = intake->layout;
    if (intake->file.rules.made || !own)
        return intake_variant(intake) & ~(unsigned)VARIANT_EXTRAS;
    return !layout_is_square(own) || !is_grid_size(own->symbols);
}

static int height(const struct laid *laid)
{
    return laid->layout->layers * laid->layout->rows;
}

static struct stretch rows_from(const struct laid *laid, int first, int count)
{
    return stretch_of(laid->layout, (struct token *)laid->canvas.bytes,
                      intake_symbols(laid->intake), first, count);
}

static const char *text_of(struct laid *laid, int line)
{
    return buffer_string(&laid->lines[line].text);
}

/* A spreadsheet writes the space between two puzzles just like a row with no clues. */
static bool is_bare(struct laid *laid, int line)
{
    return !text_of(laid, line)[strspn(text_of(laid, line), ",;\t\" ")];
}

static bool all_bare(struct laid *laid, int count)
{
    for (int i = 0; i < count; i++)
        if (!is_bare(laid, i))
            return false;
    return true;
}

static void drop(struct laid *laid, int count)
{
    for (int i = 0; i < laid->count; i++) {
        struct laid_line *line = &laid->lines[i];
        laid->intake->out_of_memory |= line->text.failed || line->border.failed ||
                                       line->row.text.failed || line->row.store.failed;
        if (i < count) {
            line->text.size = line->border.size = 0;
            continue;
        }
        const struct laid_line spare = line[-count];
        line[-count] = *line;
        *line = spare;
    }
    if ((laid->count -= count) == 0) {
        layout_free(laid->layout);
        laid->layout = NULL;
    }
}

/* ---- Handing in ---- */

static struct entry entry_of(struct laid *laid, struct buffer *source, int count, bool whole)
{
    for (int i = 0; i < count; i++)
        buffer_printf(source, "%s\n", text_of(laid, i));
    const struct row *row = &laid->lines->row;
    struct style style = style_of(row->barred      ? NOTATION_GRID
                                  : row->separator ? whole ? NOTATION_FLAT : NOTATION_CSV
                                  : whole          ? NOTATION_LINE
                                                   : NOTATION_SDK);
    if (has_fields(style.notation))
        style.separator = row->separator;
    laid->intake->out_of_memory |= source->failed;
    return (struct entry){
        .style = style, .line = laid->lines->number, .source = {source->bytes, source->size}};
}

/* Blanks at the end of the rows are no matter, unless those at their start may be a margin too. */
static bool may_be_shifted(const struct laid *laid, int count)
{
    for (const struct laid_line *line = laid->lines; line < laid->lines + count; line++)
        if (line->row.count <= laid->layout->columns || line->row.tokens->kind != TOKEN_BLANK)
            return false;
    return count > 1;
}

/* The canvas holds the tokens of so many lines. */
static void hand_in(struct laid *laid, int count, bool whole)
{
    passdoku_context context;
    struct buffer source = {0};
    const struct entry entry = entry_of(laid, &source, count, whole);
    struct layout *jigsaw = NULL;
    passdoku_status status = PASSDOKU_OK;
    if (intake_variant(laid->intake) & VARIANT_JIGSAW)
        status = read_walls(&context, &jigsaw, laid);
    else if (may_be_shifted(laid, count))
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT,
                      "empty columns leave open where the puzzle lies; remove those that are no "
                      "part of it");
    laid->intake->out_of_memory |= status == PASSDOKU_NO_MEMORY;

    struct sheet_row rows[MAX_LINES];
    for (int i = 0; i < height(laid); i++)
        rows[i] = (struct sheet_row){rows_from(laid, i, 1).tokens,
                                     .line = laid->lines[whole ? 0 : i].number};
    if (status)
        intake_fail(laid->intake, entry, entry.line, ": %s", context.message);
    else
        decode(laid->intake, &(struct sheet){entry, laid->layout->symbols, .rows = rows,
                                             .layout = jigsaw ? jigsaw : laid->layout});
    layout_free(jigsaw);
    buffer_free(&source);
    drop(laid, count);
}

/* Cuts a line as it looks, and returns how many cells it seems to have. */
static int cut_as_seen(struct laid *laid, int line)
{
    struct row *row = &laid->lines[line].row;
    const char *text = text_of(laid, line);
    int cells = 0;
    if (row_split(row, text, strlen(text), intake_symbols(laid->intake)))
        for (int i = 0; i < row->count; i++)
            cells += !row->barred || i >= MAX_TOKENS || row->tokens[i].kind != TOKEN_BLANK;
    return cells;
}

static void say_misfit(char *why, size_t size, struct laid *laid, int line, bool whole)
{
    const struct stretch stretch = rows_from(laid, line, whole ? height(laid) : 1);
    const int cells = cut_as_seen(laid, line);
    char part[32] = "this layout", more[48] = "";
    if (!whole)
        snprintf(part, sizeof part, "row %d of this layout", line % laid->layout->rows + 1);
    if (laid->lines[line].row.barred && cells < stretch.cells)
        strcpy(more, "; write . in an empty one");
    else if (!whole && stretch.cells < stretch.spots)
        snprintf(more, sizeof more, ", or %d with its gaps left empty", stretch.spots);
    snprintf(why, size, "%d cells, but %s has %d%s", cells, part, stretch.cells, more);
}

/* `misfit` is the first of the lines that does not fit, or their count. */
static void refuse(struct laid *laid, int count, int misfit, bool whole)
{
    const struct intake *intake = laid->intake;
    char why[160];
    if (misfit < count)
        say_misfit(why, sizeof why, laid, misfit, whole);
    else
        snprintf(why, sizeof why, "%d row%s, but this layout has %d", count, count == 1 ? "" : "s",
                 height(laid));
    struct buffer source = {0};
    intake_fail(laid->intake, entry_of(laid, &source, count, whole),
                laid->lines[misfit < count ? misfit : 0].number, ": %s%s", why,
                intake->size || intake->file.rules.made ? ""
                                                        : "; if its size is not 9, say --size");
    buffer_free(&source);
    drop(laid, count);
}

static int first_misfit(struct laid *laid, int count)
{
    int line = 0;
    while (line < count &&
           fit_line(rows_from(laid, line, 1), &laid->lines[line].row, text_of(laid, line)))
        line++;
    return line;
}

/* After a bare first line, it takes one line more, or the end, to tell whether that is a row. */
static void settle(struct laid *laid, bool at_end)
{
    while (laid->count && (at_end || laid->count >= height(laid) + is_bare(laid, 0))) {
        const int count = MIN(laid->count, height(laid)), misfit = first_misfit(laid, count);
        const bool runs_on = laid->count > count && !is_bare(laid, count);
        if (is_bare(laid, 0) &&
            (runs_on || misfit < count || (count < height(laid) && all_bare(laid, count))))
            drop(laid, 1);
        else if (misfit == height(laid))
            hand_in(laid, count, false);
        else
            refuse(laid, count, misfit, false);
    }
}

/* ---- Gathering ---- */

static bool begin(struct laid *laid, uint64_t line)
{
    passdoku_context context;
    if (intake_layout(&context, &laid->layout, laid->intake)) {
        intake_fail(laid->intake, (struct entry){.style = style_of(NOTATION_GRID), .line = line},
                    line, ": %s", context.message);
        return false;
    }
    const size_t area = (size_t)height(laid) * (size_t)laid->layout->columns;
    laid->canvas.size = 0;
    laid->intake->out_of_memory |= !buffer_extend(&laid->canvas, area * sizeof(struct token));
    return !laid->intake->out_of_memory;
}

static bool could_be_cells(const struct row *row, int n)
{
    for (int i = 0; i < row->count; i++)
        if (is_strange(&row->tokens[i]) || token_rank(&row->tokens[i]) > n)
            return false;
    return true;
}

/* Deals with a line that stands where a puzzle may start, unless it is a first row. */
static void look_at_start(struct laid *laid)
{
    const struct layout *layout = laid->layout;
    const int last = laid->count - 1;
    struct row *row = &laid->lines[last].row;
    const char *text = text_of(laid, last);
    if (fit_line(rows_from(laid, MIN(last, height(laid) - 1), 1), row, text) &&
        could_be_cells(row, layout->symbols))
        return;
    if (fit_word(rows_from(laid, 0, height(laid)), row, text)) {
        drop(laid, last);
        hand_in(laid, 1, true);
        return;
    }
    const bool long_line = 2 * cut_as_seen(laid, last) > layout->cells + layout->columns;
    if (row->prose && !hides_cells(text)) /* a title */
        drop(laid, laid->count);
    else if (long_line && !last)
        refuse(laid, 1, 0, true);
}

static void hold(struct laid *laid, const char *line, uint64_t number)
{
    buffer_add_text(&laid->lines[laid->count].text, line);
    laid->lines[laid->count++].number = number;
}

void laid_add(struct laid *laid, const char *line, uint64_t number)
{
    struct buffer *border = &laid->lines[laid->count].border;
    if (is_wall(line)) {
        for (border->size = 0; *line; line++)
            if (*line == '\t')
                buffer_printf(border, "%*s", TAB - (int)(border->size % TAB), "");
            else
                buffer_add_char(border, *line);
        return;
    }
    if (laid->failed || (laid->failed = !laid->layout && !begin(laid, number)))
        return;
    while (all_bare(laid, laid->count) && line[strspn(line, ",;\t")] &&
           laid->count < height(laid) && !rows_from(laid, laid->count, 1).cells)
        hold(laid, "", number); /* blank lines above a puzzle were taken for no rows */
    hold(laid, line, number);
    if (all_bare(laid, laid->count - 1) && !is_bare(laid, laid->count - 1))
        look_at_start(laid);
    settle(laid, false);
}

void laid_gap(struct laid *laid)
{
    const bool within = laid->count && laid->count < height(laid);
    if (within && !rows_from(laid, laid->count, 1).cells)
        hold(laid, "", laid->lines[laid->count - 1].number + 1);
    else if (!within || laid->layout->box.rows == 1 || laid->count % laid->layout->box.rows)
        laid_end(laid);
}

void laid_end(struct laid *laid)
{
    laid->lines[laid->count].border.size = 0;
    settle(laid, true);
    laid->failed = false;
}

void laid_free(struct laid *laid)
{
    layout_free(laid->layout);
    buffer_free(&laid->canvas);
    for (struct laid_line *line = laid->lines; line < laid->lines + COUNT(laid->lines); line++) {
        buffer_free(&line->text);
        buffer_free(&line->border);
        row_free(&line->row);
    }
}
