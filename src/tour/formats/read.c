#include "tour/formats/read.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"

bool routes_remain(struct route_reading *reading)
{
    while (page_has_line(&reading->page) && is_idle_line(reading->page.line))
        page_next_line(&reading->page);
    return page_has_line(&reading->page);
}

/* Whether some word of a line has a letter and then a digit, and does not begin with a digit. */
static bool names_square(const char *line)
{
    bool in_number = false;
    for (; *line != '\n'; line++) {
        if (!in_number && isalpha((uint8_t)line[0]) && isdigit((uint8_t)line[1]))
            return true;
        in_number = isdigit((uint8_t)*line) || (in_number && isalpha((uint8_t)*line));
    }
    return false;
}

/* A line with a word but no square, above lines with digits. */
static bool is_title(const char *line)
{
    int letters = 0;
    for (const char *at = line; *at != '\n' && letters < 3; at++)
        letters = isalpha((uint8_t)*at) ? letters + 1 : 0;
    return letters == 3 && !isdigit((uint8_t)line[strspn(line, " \t")]) && !names_square(line) &&
           strpbrk(strchr(line, '\n'), DIGITS);
}

/* The first line with a digit decides. */
static bool is_list(struct page page)
{
    for (; page_has_line(&page); page_next_line(&page))
        if (!is_idle_line(page.line) && page.line[strcspn(page.line, DIGITS "\n")] != '\n')
            return names_square(after_label(page.line) ? after_label(page.line) : page.line);
    return true;
}

passdoku_status read_route(struct route_reading *reading, struct route *route)
{
    *route = (struct route){0};
    if (is_title(reading->page.line))
        page_next_line(&reading->page);
    return is_list(reading->page) ? read_move_list(reading, route)
                                  : read_number_table(reading, route);
}
