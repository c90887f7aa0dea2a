/* From what stands after a key's "=" to its text, without blanks, quotes or a comment. */
#ifndef BOOK_PLAN_VALUE_TEXT_H
#define BOOK_PLAN_VALUE_TEXT_H

#include "book/plan/keys.h"

/* Drops blanks of any kind from both ends, and returns how many there were at the start. */
size_t trim_blanks(char **text);

/* Whether nothing but blanks and a comment is left of a line. */
bool is_end_of_line(const char *rest);

/* Returns a ";" or a lone "#" that starts the text or follows a space, or NULL, as for "No. #2". */
char *find_comment(char *text);

/* Adds the text of a value. It may change `written`, which is valid UTF-8. */
passdoku_status add_value_text(passdoku_context *context, struct buffer *text, char *written,
                               struct key_text key);

/* Adds text for print, with spaces for tabs. It refuses what cannot be printed, or is too long. */
passdoku_status add_printable(passdoku_context *context, struct buffer *text, const char *written,
                              struct key_text key);

#endif
