/* Users' text, written so that it stays text: on a terminal, in a shell and in a spreadsheet. */
#ifndef BASE_TEXT_QUOTE_H
#define BASE_TEXT_QUOTE_H

#include "base/buffer.h"

/* Quotes as a shell would read it, so that spaces at the ends show and the value can be pasted. */
void write_quoted(struct buffer *text, const char *value);

/* Adds what write_quoted was given, and moves on past its quotes. */
void scan_quoted(const char **text, struct buffer *value);

/* The same, but it returns false if the text is not quoted from end to end. */
bool unquote(struct buffer *value, const char *text, size_t size);

/* Whether a spreadsheet would take some field of these lines for a formula. */
bool has_formula(struct span lines);

/* Adds lines with "?" for each control character, and `guard` before each formula. */
void write_inert(struct buffer *text, struct span lines, const char *guard);

#endif
