#include "exchange/read_any.h"

#include <string.h>

#include "read/read.h"

enum { FARTHEST = 4096 };

/* Blanks do not count. It reads no further than it must, since a pipe may be waiting for us. */
static bool starts_with(struct feed *feed, const char *start)
{
    for (size_t at = 0; *start; at++) {
        const int c = at < FARTHEST ? feed_peek(feed, at) : -1;
        if (c == *start)
            start++;
        else if (c <= 0 || !strchr(" \t\r\n", c))
            return false;
    }
    return true;
}

passdoku_status read_any(struct intake *intake, passdoku_reader reader)
{
    struct feed feed = {.reader = reader};
    memset(&intake->file, 0, sizeof intake->file);
    if (starts_with(&feed, "{\"") || starts_with(&feed, "[{"))
        read_json(intake, &feed);
    else if (starts_with(&feed, "<?xml") || starts_with(&feed, "<opensudoku") ||
             starts_with(&feed, "<!--"))
        read_opensudoku(intake, &feed);
    else
        read_text(intake, &feed);
    feed_free(&feed);
    return intake->out_of_memory ? PASSDOKU_NO_MEMORY : feed.status;
}
