#include "read/line.h"

#include <string.h>

#include "base/scan.h"
#include "read/feed.h"

bool is_binary(const char *line, size_t size)
{
    while (size && size <= MAX_LINE && !line[size - 1]) /* padding */
        size--;
    return memchr(line, '\0', size);
}

bool is_border(const char *text)
{
    return strpbrk(text, "-=") && !text[strspn(text, "-=+|!*.:'`~ \t")];
}

bool is_wall(const char *text)
{
    return is_border(text) || (strchr(text, '|') && !text[strspn(text, "|+ \t")]);
}

/* A spreadsheet's #N/A or #REF! is rather a cell. */
bool is_comment(const char *text)
{
    const size_t size = strspn(text, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    const bool cell = strcspn(text, "/!?") < size && text[size] && strchr(",;\t", text[size]);
    return text[0] == '#' ? !cell : strncmp(text, "//", 2) == 0;
}

bool is_numbered(const char *text)
{
    const size_t digits = strspn(text + 1, DIGITS);
    return text[0] == '#' && digits > 0 && digits < 10 && text[1 + digits] &&
           strchr(" \t,;:", text[1 + digits]);
}

/* "#12" is rather an id. */
size_t before_comment(const char *line)
{
    const char *at = line;
    while ((at = strpbrk(at + 1, "#/")))
        if (strchr(" \t", at[-1]) && (*at == '/' ? at[1] == '/' : at[1] < '0' || at[1] > '9'))
            return (size_t)(at - 1 - line);
    return strlen(line);
}

bool hides_cells(const char *line)
{
    size_t cells = 0, size = 0;
    for (; line[size]; size++)
        cells += line[size] == '.' || (line[size] >= '0' && line[size] <= '9');
    return cells >= 9 * 9 && 4 * cells > 3 * size;
}
