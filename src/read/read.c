/* Sorts the lines: a puzzle by itself is handed in at once, and a row goes to the queue. */
#include "read/read.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "read/flat.h"
#include "read/laid.h"
#include "read/line.h"
#include "read/pick.h"
#include "read/queue.h"
#include "read/solo.h"
#include "text/plain.h"

struct reader {
    struct intake *intake;
    struct queue queue;
    struct laid laid;
    struct row row;
    struct buffer plain;
    uint64_t line;
    bool after_rule, after_border;
    bool sectioned, skipping; /* a [Puzzle] has come; and another section after it */
    bool titled;              /* there was text before the first puzzle */
    uint64_t listed;          /* the last line of a list with a puzzle on each, or 0 */
    int fields;               /* on that line */
};

static struct entry entry_of(const struct reader *reader, const char *line, size_t size)
{
    return (struct entry){
        .style = style_of(NOTATION_LINE), .line = reader->line, .source = span_of(line, size)};
}

static void begin_listed(struct reader *reader, int fields)
{
    reader->queue.among_lines = true;
    queue_end(&reader->queue);
    reader->queue.among_lines = true; /* a grid among the rows may have cleared it */
    reader->listed = reader->line;
    reader->fields = fields;
}

static int fields_in(const char *line)
{
    int fields;
    field_separator(line, 2, &fields);
    return fields;
}

static void end_puzzle(struct reader *reader)
{
    queue_end(&reader->queue);
    laid_end(&reader->laid);
}

static void read_comment(struct reader *reader, const char *text)
{
    passdoku_context context;
    struct symbol_list list;
    if (scan_literal(&text, "# symbols: ") && !symbols_parse(&context, &list, text) &&
        list.count >= MIN_SYMBOLS) {
        end_puzzle(reader);
        intake_declare(reader->intake, &list);
    }
    struct declaration rules = reader->intake->file.rules;
    if (declare_by_comment(&rules, text)) {
        end_puzzle(reader);
        reader->intake->file.rules = rules;
    }
    queue_gap(&reader->queue);
}

/* An .sdk file has the player's own work in further sections. */
static bool read_section(struct reader *reader, const char *text)
{
    const size_t size = strcspn(text, "]0123456789.,");
    if (text[0] != '[' || text[size] != ']' || size < 3 ||
        text[size + 1 + strspn(text + size + 1, " \t")])
        return false;
    end_puzzle(reader);
    const bool puzzle = strncasecmp(text, "[Puzzle]", 8) == 0;
    reader->sectioned |= puzzle;
    reader->skipping = reader->sectioned && !puzzle;
    return true;
}

static bool read_listed(struct reader *reader, const char *line, size_t size)
{
    const struct entry entry = entry_of(reader, line, size);
    const char *id = strpbrk(line, ":%#") ? find_solo(line) : NULL;
    const struct pick pick =
        id ? (struct pick){0} : pick_puzzle(reader->intake, line, &reader->row);
    if (!id && !pick.text)
        return false;
    begin_listed(reader, fields_in(line));
    if (id)
        read_solo(reader->intake, entry, id);
    else if (pick.rival)
        intake_fail(reader->intake, entry, entry.line, ": two puzzles; give each its own line");
    else
        read_characters(reader->intake, entry, pick.text, pick.size, &reader->row);
    return true;
}

/* A spreadsheet pads its rows to the widest, which may be far wider than the grid. */
static bool is_padded(const struct row *row)
{
    if (row->count > MAX_TOKENS || grid_size_of((size_t)row->count))
        return false;
    for (int i = MAX_WIDTH; i < row->count; i++)
        if (row->tokens[i].kind != TOKEN_BLANK)
            return false;
    return true;
}

/* Whether a line that is no puzzle stands in a list of them, and can hardly be a heading. */
static bool is_stray(const struct reader *reader, const char *line)
{
    if (!reader->listed || reader->listed + 1 != reader->line)
        return false;
    return !reader->titled ||
           (reader->fields > 1 && fields_in(line) == reader->fields && strpbrk(line, DIGITS));
}

static void read_row(struct reader *reader, const char *line, size_t size)
{
    struct row *row = &reader->row;
    if (!row_split(row, line, size, intake_symbols(reader->intake))) {
        reader->intake->out_of_memory = true;
        return;
    }
    if (row->prose && hides_cells(line)) {
        begin_listed(reader, 1);
        intake_fail(reader->intake, entry_of(reader, line, size), reader->line, NO_PUZZLE);
        return;
    }
    if (row->count > MAX_WIDTH && (row->prose || is_padded(row)))
        row->count = MAX_WIDTH;
    if (row->count > MAX_WIDTH) {
        begin_listed(reader, 1);
        read_flat(reader->intake, entry_of(reader, line, size), row);
        return;
    }
    if (row->blank && row->count < MIN_SYMBOLS) {
        queue_gap(&reader->queue);
        return;
    }
    row->line = reader->line;
    row->after_rule = reader->after_rule;
    row->stray = !row->blank && is_stray(reader, line);
    reader->after_rule = false;
    reader->titled |= row->prose && !reader->intake->file.entries && !reader->queue.count;
    if (row->stray || (row->narrow && row->repeats)) /* the latter is a small puzzle's line */
        reader->listed = reader->line;
    if (row->prose && !row->stray && !queue_expects(&reader->queue, row))
        queue_end(&reader->queue);
    else
        queue_add(&reader->queue, row);
}

static bool starts_with_symbol(const char *line, struct symbols symbols)
{
    for (int i = 0; i < symbols.count; i++)
        if (strncasecmp(line, symbols.names[i], strlen(symbols.names[i])) == 0)
            return true;
    return false;
}

/* Skips the marks of a quotation in an email or a forum. */
static char *unquoted(const struct reader *reader, char *line)
{
    const bool quoted = line[0] == '>' && !starts_with_symbol(line, intake_symbols(reader->intake));
    return quoted ? line + strspn(line, "> ") : line;
}

/* Once a puzzle has failed, its other rows must not pass for a plain one. */
static bool reads_laid(const struct reader *reader)
{
    return reader->laid.failed || laid_is_needed(reader->intake);
}

static void read_laid_line(struct reader *reader, char *line)
{
    const char *text = line + strspn(line, " \t");
    if (!line[strspn(line, " ")]) {
        laid_gap(&reader->laid);
    } else if (is_comment(text)) {
        read_comment(reader, text);
    } else {
        line[before_comment(line)] = '\0';
        laid_add(&reader->laid, line, reader->line);
    }
}

static void read_line(struct reader *reader, char *line)
{
    const char *text = line + strspn(line, " \t");
    const bool after_border = reader->after_border;
    if (read_section(reader, text) || reader->skipping)
        return;
    if (reads_laid(reader)) {
        read_laid_line(reader, line);
        return;
    }
    const struct layout *own = reader->intake->layout;
    reader->after_border = own && !own->boxed ? is_wall(text) : is_border(text);
    if (reader->after_border || !line[strspn(line, " ")]) {
        reader->after_rule = true;
        if (after_border || !reader->after_border)
            queue_gap(&reader->queue);
    } else if (is_comment(text)) {
        if (!is_numbered(text) || !read_listed(reader, line, strlen(line)))
            read_comment(reader, text);
    } else {
        const size_t size = before_comment(line);
        line[size] = '\0';
        if (!read_listed(reader, line, size))
            read_row(reader, line, size);
    }
}

static char *in_plain_form(struct reader *reader, char *line, size_t size)
{
    size_t at = 0;
    while (at < size && line[at] >= ' ' && line[at] <= '~')
        at++;
    if (at == size)
        return line;
    reader->plain.size = 0;
    add_plain(&reader->plain, line, size);
    buffer_add_char(&reader->plain, '\0');
    reader->intake->out_of_memory |= reader->plain.failed;
    return reader->plain.failed ? NULL : (char *)reader->plain.bytes;
}

/* Returns whether to go on: a file that is binary before any puzzle is likely so throughout. */
static bool refuse_line(struct reader *reader, struct feed *feed, size_t size, bool binary)
{
    end_puzzle(reader);
    const struct entry entry = entry_of(reader, NULL, 0);
    const bool go_on = !binary || reader->intake->file.entries;
    if (!binary)
        intake_fail(reader->intake, entry, entry.line, ": longer than %d MiB", MAX_LINE_MIB);
    else
        intake_fail(reader->intake, entry, entry.line,
                    ": this is not text in UTF-8 or UTF-16; save a spreadsheet as CSV");
    while (go_on && size > MAX_LINE && feed_line(feed, &size))
        continue;
    return go_on;
}

void read_text(struct intake *intake, struct feed *feed)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        intake->out_of_memory = true;
        return;
    }
    reader->intake = reader->queue.intake = reader->laid.intake = intake;
    size_t size;
    for (char *line; !intake->out_of_memory && (line = feed_line(feed, &size));) {
        reader->line++;
        if (is_nine_digits(line, size) && !reader->skipping && !reads_laid(reader)) {
            begin_listed(reader, 1);
            read_characters(intake, entry_of(reader, line, size), line, size, &reader->row);
        } else if (size > MAX_LINE || is_binary(line, size)) {
            if (!refuse_line(reader, feed, size, is_binary(line, size)))
                break;
        } else if ((line = in_plain_form(reader, line, size))) {
            read_line(reader, unquoted(reader, line));
        }
    }
    if (!feed->status) /* or a grid that is cut short would get the blame */
        end_puzzle(reader);
    queue_free(&reader->queue);
    laid_free(&reader->laid);
    row_free(&reader->row);
    buffer_free(&reader->plain);
    free(reader);
}
