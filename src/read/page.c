#include "read/page.h"

#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"
#include "read/feed.h"

/* Spaces of any kind become plain ones. */
static void add_line(struct buffer *text, const char *line, size_t size)
{
    for (size_t used; size > 0; line += used, size -= used) {
        int32_t code = (uint8_t)*line;
        used = code < 0x80 ? 1 : utf8_decode(&code, line, size);
        if (used == 1)
            buffer_add_char(text, *line);
        else if (unicode_is_space(code))
            buffer_add_char(text, ' ');
        else
            buffer_add(text, line, used);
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

passdoku_status add_board_row(passdoku_context *context, struct chessboard *board, int cells)
{
    if (board->rows++ && cells != board->columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%d squares, but the rows above have %d", cells,
                    board->columns);
    board->columns = cells;
    return chessboard_check(context, *board);
}
