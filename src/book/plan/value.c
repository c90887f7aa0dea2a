#include "book/plan/value.h"

#include <inttypes.h>
#include <strings.h>

#include "base/scan.h"

passdoku_status at_line(passdoku_context *context, int line, passdoku_status status)
{
    return status == PASSDOKU_BAD_ARGUMENT ? BAD(context, "line %d: %s", line, context->message)
                                           : status;
}

bool value_is_set(struct value value)
{
    return value.text && strcasecmp(value.text, "none") != 0;
}

const char *value_if_set(struct value value)
{
    return value_is_set(value) ? value.text : NULL;
}

passdoku_status value_number(passdoku_context *context, uint64_t *number, struct value value,
                             uint64_t most)
{
    const char *rest = value.text;
    *number = 0;
    if (value_is_set(value) && (!scan_number(&rest, number) || *rest || !*number || *number > most))
        return BAD(context, "%s needs a whole number from 1 to %" PRIu64 ", not \"%.40s\"",
                   value.key, most, value.text);
    return PASSDOKU_OK;
}

passdoku_status value_truth(passdoku_context *context, bool *truth, struct value value)
{
    static const char *const words[] = {"no",  "false", "off", "0", "none",
                                        "yes", "true",  "on",  "1"};
    enum { FIRST_TRUE = 5 };
    for (size_t i = 0; i < COUNT(words); i++)
        if (strcmp(value.text, words[i]) == 0) {
            *truth = i >= FIRST_TRUE;
            return PASSDOKU_OK;
        }
    return BAD(context, "%s must be yes or no, not \"%.40s\"", value.key, value.text);
}
