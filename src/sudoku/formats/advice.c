#include "sudoku/formats/advice.h"

#include <string.h>

#include "base/scan.h"

static const char *const default_wordings[ADVICE_KINDS] = {
    [PASSDOKU_ADVICE_SIZE] = "give its size",
    [PASSDOKU_ADVICE_NEEDS_SIZE] = "needs its size to be given",
    [PASSDOKU_ADVICE_BOX] = "give the shape of its boxes",
    [PASSDOKU_ADVICE_VARIANT] = "choose the variant {}",
    [PASSDOKU_ADVICE_KNOWN_VARIANTS] = "the manual lists them",
    [PASSDOKU_ADVICE_SYMBOLS] = "other symbols must be listed",
    [PASSDOKU_ADVICE_ZERO] = "list the symbols as {} or as {}",
    [PASSDOKU_ADVICE_LAYOUT] = "give that layout too",
    [PASSDOKU_ADVICE_PIECES] = "add a map, or use grid or json",
    [PASSDOKU_ADVICE_OTHER_BOX] = "the options ask for others",
    [PASSDOKU_ADVICE_OTHER_VARIANT] = "the options ask for another",
    [PASSDOKU_ADVICE_OTHER_LAYOUT] = "the options ask for another",
};

passdoku_status advice_reword(passdoku_context *context, struct advice *advice,
                              passdoku_advice kind, const char *wording)
{
    if ((unsigned)kind >= ADVICE_KINDS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no advice %d", (int)kind);
    if (strlen(wording) >= WORDING_SIZE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "advice has at most %d bytes",
                    WORDING_SIZE - 1);
    memcpy(advice->wordings[kind], wording, strlen(wording) + 1);
    advice->reworded |= 1U << kind;
    return PASSDOKU_OK;
}

/* Leads and details are so short that the text always fits. */
const char *advise(struct advice *advice, const char *lead, passdoku_advice kind,
                   const char *details)
{
    const char *wording =
        advice->reworded >> kind & 1 ? advice->wordings[kind] : default_wordings[kind];
    char *end = stpcpy(advice->text, *wording ? lead : "");
    while (*wording) {
        if (scan_literal(&wording, "{}")) {
            while (*details && *details != ' ')
                *end++ = *details++;
            details += *details == ' ';
        } else {
            *end++ = *wording++;
        }
    }
    *end = '\0';
    return advice->text;
}
