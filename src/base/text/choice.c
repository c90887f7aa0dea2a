#include "base/text/choice.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"

const char *list_joint(int item, int count, const char *conjunction)
{
    return item == 0 ? "" : item + 1 < count ? ", " : conjunction;
}

passdoku_status parse_choice(passdoku_context *context, int *choice, const char *what,
                             const char *text, const char *const *names)
{
    int count = 0;
    for (; names[count]; count++)
        if (strcasecmp(text, names[count]) == 0) {
            *choice = count;
            return PASSDOKU_OK;
        }
    *choice = 0;
    char list[256] = "";
    for (int i = 0; i < count; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s",
                 list_joint(i, count, " or "), names[i]);
    return BAD(context, "%s must be %s, not \"%.40s\"", what, list, text);
}
