/* Bytes become UTF-8 here, and nowhere else. */
#ifndef BASE_TEXT_DECODER_H
#define BASE_TEXT_DECODER_H

#include "base/buffer.h"

enum encoding { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE };

/* Drops the byte order mark, if there is one. */
enum encoding take_bom(struct span *text);

/*
 * Drops the mark, if there is one. UTF-16 goes as UTF-8 into `converted`, and `text` then points
 * there. Returns false if the UTF-16 is invalid.
 */
bool text_as_utf8(struct span *text, struct buffer *converted);

/* For a file that comes in pieces. {0} is its start. */
struct decoder {
    bool started;
    enum encoding encoding;
};

/*
 * Adds valid UTF-8, and leaves in `bytes` what it takes the next piece to understand. A line that
 * is not UTF-8 is taken as Windows-1252, and invalid UTF-16 becomes U+FFFD.
 */
void decode_piece(struct decoder *decoder, struct buffer *utf8, struct span *bytes, bool last);

#endif
