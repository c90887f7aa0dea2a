#include "seed/recipe.h"

#include <string.h>

passdoku_status check_spelling(passdoku_context *context, const char *line, const char *spelled)
{
    if (strcmp(line, spelled) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a recipe has one spelling; write \"%s\"",
                    spelled);
    return PASSDOKU_OK;
}
