/* Lists in words, and a word that must be one of a few. */
#ifndef BASE_TEXT_CHOICE_H
#define BASE_TEXT_CHOICE_H

#include "passdoku/context.h"

/* What comes before an item of a list: nothing, a comma, or the conjunction, such as " and ". */
const char *list_joint(int item, int count, const char *conjunction);

/*
 * Finds a text, in any case, among names that end in NULL. Or else it gives 0, and says that `what`
 * must be one of them.
 */
passdoku_status parse_choice(passdoku_context *context, int *choice, const char *what,
                             const char *text, const char *const *names);

#endif
