#include "read/page.h"

#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"
#include "read/feed.h"

static bool is_utf8(const char *line, size_t size)
{
    size_t at = 0;
    for (size_t used = 1; at < size && used; at += used)
        used = line[at] & 0x80 ? utf8_decode(&(int32_t){0}, line + at, size - at) : 1;
    return at == size;
}

/* It differs from Latin-1 only from 0x80 to 0x9F. */
static int32_t from_windows_1252(uint8_t byte)
{
    static const uint_least16_t marks[] = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    return byte >= 0x80 && byte < 0xA0 ? marks[byte - 0x80] : byte;
}

/* A line that is not UTF-8 is taken as Windows-1252. Spaces of any kind become plain ones. */
static void add_line(struct buffer *text, const char *line, size_t size)
{
    const bool valid = is_utf8(line, size);
    for (size_t at = 0; at < size;) {
        size_t ascii = 0;
        while (at + ascii < size && !(line[at + ascii] & 0x80))
            ascii++;
        buffer_add(text, line + at, ascii);
        if ((at += ascii) == size)
            break;
        int32_t code = from_windows_1252((uint8_t)line[at]);
        char character[UTF8_MAX];
        at += valid ? utf8_decode(&code, line + at, size - at) : 1;
        buffer_add(text, character, utf8_encode(character, unicode_is_space(code) ? ' ' : code));
    }
    buffer_add_char(text, '\n');
}

static passdoku_status take_all(passdoku_context *context, struct page *page, struct feed *feed)
{
    for (size_t seen = 0; feed_more(feed); seen = feed_left(feed)) {
        if (memchr(feed_ahead(feed) + seen, '\0', feed_left(feed) - seen))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this is binary data, not text");
        if (feed_left(feed) > (size_t)MAX_PAGE_MIB << 20)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "it has over %d MiB", MAX_PAGE_MIB);
    }
    if (feed->status == PASSDOKU_IO_FAILED)
        return FAIL(context, PASSDOKU_IO_FAILED, "it cannot be read");

    for (const char *line = buffer_string(&feed->text); *line;) {
        const size_t size = strcspn(line, "\r\n\x1a"); /* the last ends a DOS file */
        add_line(&page->text, line, size);
        line += size;
        if (*line && !scan_literal(&line, "\r\n"))
            line++;
    }
    page->line = buffer_string(&page->text);
    return feed->status || page->text.failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

passdoku_status page_read(passdoku_context *context, struct page *page, passdoku_reader reader)
{
    struct feed feed = {.reader = reader};
    *page = (struct page){.line = "", .number = 1};
    const passdoku_status status = take_all(context, page, &feed);
    feed_free(&feed);
    return status;
}

void page_free(struct page *page)
{
    buffer_free(&page->text);
}

void page_go_to(struct page *page, const char *place)
{
    for (; page->line < place; page->line++)
        page->number += *page->line == '\n';
}

void page_next_line(struct page *page)
{
    page->line = strchr(page->line, '\n') + 1;
    page->number++;
}

bool is_idle_line(const char *line)
{
    const char *first = line + strspn(line, " \t");
    return *first == '#' || ((*first == '\n' || !*first) && strncmp(line, "\t\t", 2) != 0);
}

bool line_has_digit(const char *line)
{
    return line[strcspn(line, DIGITS "\n")] != '\n';
}

const char *after_label(const char *line)
{
    line += strspn(line, " \t");
    scan_literal(&line, "r");
    if (!scan_number(&line, &(uint64_t){0}))
        return NULL;
    line += strspn(line, " \t");
    return scan_literal(&line, "|") && strchr(" \t", *line) ? line : NULL;
}

static void take_quoted(struct buffer *cell, const char **line)
{
    for (++*line; **line != '\n' && (**line != '"' || *++*line == '"'); ++*line)
        buffer_add_char(cell, **line);
}

bool take_cell(struct buffer *cell, const char **line, char delimiter)
{
    if (!*line)
        return false;
    const bool blanks = delimiter == ' ';
    const char *start = *line + strspn(*line, blanks ? " \t" : " ");
    cell->size = 0;
    if (blanks && *start == '\n')
        return false;
    if (blanks || *start == '"')
        *line = start;
    if (!blanks && *start == '"')
        take_quoted(cell, line);

    const size_t size = strcspn(*line, blanks ? " \t\n" : (char[]){delimiter, '\n', '\0'});
    buffer_add(cell, *line, size);
    *line = (*line)[size] == '\n' ? NULL : *line + size + 1;
    return true;
}

int count_cells(const char *line, char delimiter)
{
    struct buffer cell = {0};
    int count = 0;
    while (take_cell(&cell, &line, delimiter))
        count++;
    buffer_free(&cell);
    return count;
}

passdoku_status add_board_row(passdoku_context *context, struct chessboard *board, int cells)
{
    if (board->rows++ && cells != board->columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%d squares, but the rows above have %d", cells,
                    board->columns);
    board->columns = cells;
    return chessboard_check(context, *board);
}
