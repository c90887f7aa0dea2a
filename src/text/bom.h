/* Text that an editor or a shell saved with a byte order mark. */
#ifndef TEXT_BOM_H
#define TEXT_BOM_H

#include "base/buffer.h"

/*
 * Drops the mark, if there is one. UTF-16 goes as UTF-8 into `converted`, and `text` then points
 * there. Returns false if the UTF-16 is invalid.
 */
bool text_as_utf8(struct span *text, struct buffer *converted);

#endif
