/* What a shell should offer for an option's value, or for an operand. */
#ifndef CLI_MANUAL_OFFER_H
#define CLI_MANUAL_OFFER_H

#include "cli/options/call.h"

enum offer_kind {
    OFFER_NOTHING,
    OFFER_FILES,
    OFFER_FOLDERS,
    OFFER_WORD,
    OFFER_WORDS /* several, joined by commas */
};

struct offer {
    enum offer_kind kind;
    char words[200]; /* with a space between them; none needs quotes */
};

struct offer offer_for_value(const struct command *command, const struct takes *takes);

enum offer_kind offer_for_operand(const struct command *command);

#endif
