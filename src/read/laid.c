#include "read/laid.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "read/decode.h"
#include "read/line.h"
#include "read/walls.h"

bool laid_is_needed(const struct intake *intake)
{
    const struct layout *own = intake->layout;
    if (intake->file.variant || !own)
        return intake_variant(intake) & ~(unsigned)VARIANT_EXTRAS;
    return !layout_is_square(own) || !is_grid_size(own->symbols);
}

static void forget(struct laid *laid)
{
    layout_free(laid->layout);
    laid->layout = NULL;
    laid->next = 0;
    laid->intake->out_of_memory |= laid->source.failed || laid->border.failed;
    laid->source.size = laid->border.size = 0;
}

PRINTF_LIKE(3) static void refuse(struct laid *laid, uint64_t line, const char *format, ...)
{
    char why[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    laid->entry.source = (struct span){0}; /* the rest of it has not been read */
    intake_fail(laid->intake, laid->entry, line, ": %s", why);
    forget(laid);
}

/* ---- Fitting tokens to spots ---- */

/* A run of spots: one row, or all of them. */
struct stretch {
    const int16_t *cell_on;
    struct token *tokens;
    int spots, cells;
};

static struct stretch stretch_of(const struct laid *laid, int first_row, int rows)
{
    const int start = first_row * laid->layout->columns;
    struct stretch stretch = {laid->layout->cell_on + start,
                              (struct token *)laid->canvas.bytes + start,
                              .spots = rows * laid->layout->columns};
    for (int i = 0; i < stretch.spots; i++)
        stretch.cells += stretch.cell_on[i] != NO_CELL;
    return stretch;
}

/* Between two bars of a drawing, nothing is a gap. */
static bool fit_cells(struct stretch stretch, const struct row *row, bool skip_blanks)
{
    int at = 0;
    for (const struct token *token = row->tokens; token < row->tokens + row->count; token++) {
        if (skip_blanks && token->kind == TOKEN_BLANK)
            continue;
        while (at < stretch.spots && stretch.cell_on[at] == NO_CELL)
            at++;
        if (at == stretch.spots)
            return false;
        stretch.tokens[at++] = *token;
    }
    while (at < stretch.spots && stretch.cell_on[at] == NO_CELL)
        at++;
    return at == stretch.spots;
}

/* A spreadsheet may add blanks at the end. */
static bool fit_spots(struct stretch stretch, const struct row *row)
{
    for (int i = 0; i < MAX(row->count, stretch.spots); i++) {
        if (i < stretch.spots && stretch.cell_on[i] != NO_CELL) {
            if (i >= row->count)
                return false;
            stretch.tokens[i] = row->tokens[i];
        } else if (i < row->count && (i < stretch.spots ? !seems_empty(&row->tokens[i])
                                                        : row->tokens[i].kind != TOKEN_BLANK)) {
            return false;
        }
    }
    return true;
}

static bool fit(struct stretch stretch, const struct row *row)
{
    return row->count <= MAX_TOKENS &&
           (fit_cells(stretch, row, false) || (row->barred && fit_cells(stretch, row, true)) ||
            fit_spots(stretch, row));
}

static bool cut_to_fit(struct laid *laid, struct stretch stretch, const char *text, size_t size)
{
    struct row *row = &laid->rows[laid->next].row;
    const char separators[] = {field_separator(text, 2, &(int){0}), ' ', 0};
    for (size_t i = !separators[0]; i < (separators[0] ? 1 : COUNT(separators)); i++) {
        if (!row_split_at(row, text, size, intake_symbols(laid->intake), separators[i]))
            return !(laid->intake->out_of_memory = true);
        if (fit(stretch, row))
            return true;
    }
    return false;
}

/* A whole puzzle on the line, or in a word of it, as beside an id or a rating. */
static bool cut_whole(struct laid *laid, const char *line)
{
    const struct stretch all = stretch_of(laid, 0, laid->layout->layers * laid->layout->rows);
    if (strlen(line) < (size_t)all.cells)
        return false;
    if (cut_to_fit(laid, all, line, strlen(line)))
        return true;
    struct row *row = &laid->rows[0].row;
    for (size_t size; *line; line += size + !!line[size]) {
        size = strcspn(line, " \t,;:\"");
        if (size >= (size_t)all.cells &&
            row_split_characters(row, line, size, intake_symbols(laid->intake)) && fit(all, row))
            return true;
    }
    return false;
}

/* ---- Puzzles ---- */

static bool begin(struct laid *laid, uint64_t line)
{
    passdoku_context context;
    laid->entry = (struct entry){.style = style_of(NOTATION_GRID), .line = line};
    if (intake_layout(&context, &laid->layout, laid->intake)) {
        refuse(laid, line, "%s", context.message);
        laid->failed = true;
        return false;
    }
    const struct layout *layout = laid->layout;
    const int area = layout->layers * layout->rows * layout->columns;
    laid->canvas.size = 0;
    laid->intake->out_of_memory |=
        !buffer_extend(&laid->canvas, (size_t)area * sizeof(struct token));
    return !laid->intake->out_of_memory;
}

static struct style style_of_row(const struct row *row, bool whole)
{
    struct style style = style_of(row->barred      ? NOTATION_GRID
                                  : row->separator ? whole ? NOTATION_FLAT : NOTATION_CSV
                                  : whole          ? NOTATION_LINE
                                                   : NOTATION_SDK);
    if (has_fields(style.notation))
        style.separator = row->separator;
    return style;
}

static void hand_in(struct laid *laid, bool whole)
{
    passdoku_context context;
    struct layout *jigsaw = NULL;
    laid->entry.source = (struct span){laid->source.bytes, laid->source.size};
    if (intake_variant(laid->intake) & VARIANT_JIGSAW) {
        const passdoku_status status = read_walls(&context, &jigsaw, laid);
        laid->intake->out_of_memory |= status == PASSDOKU_NO_MEMORY;
        if (status) {
            intake_fail(laid->intake, laid->entry, laid->entry.line, ": %s", context.message);
            forget(laid);
            return;
        }
    }
    const struct layout *layout = laid->layout;
    struct sheet_row rows[MAX_LINES];
    for (int i = 0; i < layout->layers * layout->rows; i++)
        rows[i] = (struct sheet_row){stretch_of(laid, i, 1).tokens,
                                     .line = laid->rows[whole ? 0 : i].row.line};
    decode(laid->intake, &(struct sheet){laid->entry, layout->symbols, .rows = rows,
                                         .layout = jigsaw ? jigsaw : layout});
    layout_free(jigsaw);
    forget(laid);
}

static void refuse_row(struct laid *laid, const char *line, uint64_t number)
{
    const struct layout *layout = laid->layout;
    struct row *row = &laid->rows[laid->next].row;
    if (!row_split(row, line, strlen(line), intake_symbols(laid->intake))) {
        laid->intake->out_of_memory = true;
        return;
    }
    if (laid->next == 0 && row->prose && !hides_cells(line)) { /* a title */
        forget(laid);
        return;
    }
    const struct stretch stretch = stretch_of(laid, laid->next, 1);
    const bool whole = laid->next == 0 && 2 * row->count > layout->cells + layout->columns;
    char gaps[48] = "";
    if (!whole && stretch.cells < stretch.spots)
        snprintf(gaps, sizeof gaps, ", or %d with its gaps left empty", stretch.spots);
    char part[32] = "this layout";
    if (!whole)
        snprintf(part, sizeof part, "row %d of this layout", laid->next % layout->rows + 1);
    if (laid->next == 0)
        laid->entry.style = style_of_row(row, whole);
    laid->failed = !whole;
    refuse(laid, number, "%d cells, but %s has %d%s%s", row->count, part,
           whole ? layout->cells : stretch.cells, gaps,
           laid->next || laid->intake->size ? "" : "; if its size is not 9, say --size");
}

static void take_row(struct laid *laid, uint64_t number)
{
    struct laid_row *taken = &laid->rows[laid->next];
    const struct buffer spare = taken->border;
    taken->row.line = number;
    taken->border = laid->border;
    laid->border = spare;
    laid->border.size = 0;
    if (laid->next == 0)
        laid->entry.style = style_of_row(&taken->row, false);
    if (++laid->next == laid->layout->layers * laid->layout->rows)
        hand_in(laid, false);
}

static bool is_gap_next(const struct laid *laid)
{
    return !stretch_of(laid, laid->next, 1).cells;
}

void laid_add(struct laid *laid, const char *line, uint64_t number)
{
    if (is_wall(line)) {
        laid->border.size = 0;
        buffer_add_text(&laid->border, line);
        return;
    }
    if (laid->failed || (!laid->layout && !begin(laid, number)))
        return;
    buffer_printf(&laid->source, "%s\n", line);
    bool fits = cut_to_fit(laid, stretch_of(laid, laid->next, 1), line, strlen(line));
    while (!fits && is_gap_next(laid)) { /* a row without cells need not be written */
        laid->next++;
        fits = cut_to_fit(laid, stretch_of(laid, laid->next, 1), line, strlen(line));
    }
    if (fits) {
        take_row(laid, number);
    } else if (laid->next == 0 && cut_whole(laid, line)) {
        laid->rows->row.line = number;
        laid->entry.style = style_of_row(&laid->rows->row, true);
        hand_in(laid, true);
    } else {
        refuse_row(laid, line, number);
    }
}

void laid_gap(struct laid *laid)
{
    if (!laid->layout || (laid->next % laid->layout->box.rows && !is_gap_next(laid)))
        laid_end(laid);
}

void laid_end(struct laid *laid)
{
    if (laid->layout)
        refuse(laid, laid->entry.line, "%d row%s, but this layout has %d", laid->next,
               laid->next == 1 ? "" : "s", laid->layout->layers * laid->layout->rows);
    laid->failed = false;
    laid->border.size = 0;
}

void laid_free(struct laid *laid)
{
    layout_free(laid->layout);
    buffer_free(&laid->source);
    buffer_free(&laid->border);
    buffer_free(&laid->canvas);
    for (size_t i = 0; i < COUNT(laid->rows); i++) {
        row_free(&laid->rows[i].row);
        buffer_free(&laid->rows[i].border);
    }
}
