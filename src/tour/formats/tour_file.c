#include "tour/formats/tour_file.h"

#include <string.h>

#include "base/scan.h"
#include "base/text/line_reader.h"
#include "platform/unicode.h"

/* Spaces of any kind become plain ones, and every line ends with LF. 0x1A ends a DOS file. */
static void add_text(struct buffer *text, const char *at)
{
    for (size_t used; *at; at += used) {
        int32_t code = (uint8_t)*at;
        used = code < 0x80 ? 1 : utf8_decode(&code, at, UTF8_MAX);
        used += code == '\r' && at[1] == '\n';
        if (code < 0x80)
            buffer_add_char(text, (char)(code == '\r' || code == 0x1A ? '\n' : code));
        else if (unicode_is_space(code))
            buffer_add_char(text, ' ');
        else
            buffer_add(text, at, used);
    }
    if (text->size && text->bytes[text->size - 1] != '\n')
        buffer_add_char(text, '\n');
}

passdoku_status page_read(passdoku_context *context, struct page *page, passdoku_reader reader)
{
    struct line_reader input = {.reader = reader};
    passdoku_status status = PASSDOKU_OK;
    for (size_t seen = 0; !status && line_reader_more(&input); seen = line_reader_left(&input))
        if (memchr(line_reader_ahead(&input) + seen, '\0', line_reader_left(&input) - seen))
            status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "this is binary data, not text");
        else if (line_reader_left(&input) > (size_t)MAX_PAGE_MIB << 20)
            status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "it has over %d MiB", MAX_PAGE_MIB);
    if (input.status == PASSDOKU_IO_FAILED)
        status = FAIL(context, PASSDOKU_IO_FAILED, "it cannot be read");

    *page = (struct page){.number = 1};
    add_text(&page->text, status ? "" : buffer_string(&input.text));
    page->line = buffer_string(&page->text);
    if (!status && (input.status || page->text.failed))
        status = FAIL_NO_MEMORY(context);
    line_reader_free(&input);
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
