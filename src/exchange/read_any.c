#include "exchange/read_any.h"

#include <string.h>

#include "read/read.h"

enum { FARTHEST = 4096 };

/* Blanks do not count. It reads no further than it must, since a pipe may be waiting for us. */
static bool has_at(struct feed *feed, size_t at, const char *text)
{
    for (const size_t end = at + FARTHEST; *text; at++) {
        const int c = at < end ? feed_peek(feed, at) : -1;
        if (c == *text)
            text++;
        else if (c <= 0 || !strchr(" \t\r\n", c))
            return false;
    }
    return true;
}

/* Whether a puzzle may begin so: with one of its symbols, or with one for each character. */
static bool may_spell(struct symbols symbols, const char *text)
{
    for (int i = 0; i < symbols.count; i++)
        if (strncmp(symbols.names[i], text, strlen(text)) == 0)
            return true;
    while (*text && symbols_find(symbols, text, 1))
        text++;
    return !*text;
}

static bool is_xml(struct feed *feed, struct symbols symbols)
{
    static const char *const starts[] = {"<?xml", "<opensudoku", "<!--"};
    for (size_t i = 0; i < COUNT(starts); i++)
        if (has_at(feed, 0, starts[i]) && !may_spell(symbols, starts[i]))
            return true;
    return false;
}

passdoku_status read_any(struct intake *intake, passdoku_reader reader)
{
    struct feed feed = {.reader = reader};
    memset(&intake->file, 0, sizeof intake->file);
    const size_t start = measure_remarks(&feed);
    if (has_at(&feed, start, "{\"") || has_at(&feed, start, "[{"))
        read_json(intake, &feed);
    else if (is_xml(&feed, intake->symbols))
        read_opensudoku(intake, &feed);
    else
        read_text(intake, &feed);
    feed_free(&feed);
    return intake->out_of_memory ? PASSDOKU_NO_MEMORY : feed.status;
}
