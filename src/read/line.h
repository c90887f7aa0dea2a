/* What a line of plain text is, as far as it shows by itself. */
#ifndef READ_LINE_H
#define READ_LINE_H

#include <stdbool.h>
#include <stddef.h>

bool is_binary(const char *line, size_t size);

bool is_border(const char *text);

/* A border, or a line between two rows of a jigsaw, which may have nothing but uprights. */
bool is_wall(const char *text);

bool is_comment(const char *text);

/* As in "#12 ", where a puzzle may follow. */
bool is_numbered(const char *text);

/* The length of a line that does not start with a comment, without any at its end. */
size_t before_comment(const char *line);

/* Whether it has the digits and dots of a whole puzzle, and little else. It is no title then. */
bool hides_cells(const char *line);

#endif
