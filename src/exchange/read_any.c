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

passdoku_status read_any(struct intake *intake, passdoku_reader reader)
{
    struct feed feed = {.reader = reader};
    memset(&intake->file, 0, sizeof intake->file);
    const size_t start = measure_remarks(&feed);
    if (has_at(&feed, start, "{\"") || has_at(&feed, start, "[{"))
        read_json(intake, &feed);
    else if (has_at(&feed, 0, "<?xml") || has_at(&feed, 0, "<opensudoku") ||
             has_at(&feed, 0, "<!--"))
        read_opensudoku(intake, &feed);
    else
        read_text(intake, &feed);
    feed_free(&feed);
    return intake->out_of_memory ? PASSDOKU_NO_MEMORY : feed.status;
}
