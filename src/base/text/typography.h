/* The typography of word processors and web pages, brought down to ASCII. */
#ifndef BASE_TEXT_TYPOGRAPHY_H
#define BASE_TEXT_TYPOGRAPHY_H

#include "base/buffer.h"

/* What a character amounts to in a puzzle: mostly itself, or 0 for nothing. */
int32_t plain_form(int32_t code);

/* Adds valid UTF-8 in plain form. */
void add_plain(struct buffer *plain, const char *text, size_t size);

#endif
