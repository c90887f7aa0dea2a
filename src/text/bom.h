/* Text that an editor or a shell saved with a byte order mark. */
#ifndef TEXT_BOM_H
#define TEXT_BOM_H

#include "base/buffer.h"

enum encoding { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE };

/* Drops the mark, if there is one. */
enum encoding take_bom(struct span *text);

/* Converts as much as is whole and valid, and leaves the rest in `text`. */
void take_utf16(struct buffer *utf8, struct span *text, enum encoding encoding);

/*
 * Drops the mark, if there is one. UTF-16 goes as UTF-8 into `converted`, and `text` then points
 * there. Returns false if the UTF-16 is invalid.
 */
bool text_as_utf8(struct span *text, struct buffer *converted);

#endif
