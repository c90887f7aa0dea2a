/* A reader's bytes as valid UTF-8, a piece or a line at a time, in flat memory. */
#ifndef READ_FEED_H
#define READ_FEED_H

#include "base/text/decoder.h"

enum { MAX_LINE_MIB = 1, MAX_LINE = MAX_LINE_MIB << 20 };

/* Set `reader`, and zero the rest. */
struct feed {
    passdoku_reader reader;
    passdoku_status status;
    struct decoder decoder;
    bool ended;
    struct buffer raw, text;
    size_t at;     /* in `text`, which a NUL follows */
    bool after_cr; /* so that a line feed ends no line */
};

/* Drops the text before `at`, and reads more. Returns false at the end, or on a failure. */
bool feed_more(struct feed *feed);

static inline char *feed_ahead(const struct feed *feed)
{
    return (char *)feed->text.bytes + feed->at;
}

static inline size_t feed_left(const struct feed *feed)
{
    return feed->text.size - feed->at;
}

/* The byte so far ahead, which is read if need be, or -1 if the text ends before it. */
int feed_peek(struct feed *feed, size_t distance);

/*
 * The next line, as a string without its CR or LF, or NULL at the end. It may have NULs within.
 * A line of over MAX_LINE bytes comes in pieces, all but the last of them that long too.
 */
char *feed_line(struct feed *feed, size_t *size);

void feed_free(struct feed *feed);

#endif
