#include "read/route.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"

bool is_idle_line(const char *line)
{
    return strchr("#\n", line[strspn(line, " \t")]);
}

bool routes_remain(struct route_reading *reading)
{
    while (page_has_line(&reading->page) && is_idle_line(reading->page.line))
        page_next_line(&reading->page);
    return page_has_line(&reading->page);
}

/* The first line with a digit decides: in a list, a letter comes right before one. */
static bool is_list(struct page page)
{
    for (; page_has_line(&page); page_next_line(&page)) {
        if (is_idle_line(page.line) || page.line[strcspn(page.line, DIGITS "\n")] == '\n')
            continue;
        for (const char *at = after_label(page.line) ? "\n" : page.line; *at != '\n'; at++)
            if (isalpha((uint8_t)at[0]) && isdigit((uint8_t)at[1]))
                return true;
        return false;
    }
    return true;
}

passdoku_status read_route(struct route_reading *reading, struct route *route)
{
    *route = (struct route){0};
    return is_list(reading->page) ? read_move_list(reading, route)
                                  : read_number_table(reading, route);
}
