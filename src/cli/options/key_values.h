/* Key settings from a text, such as a footer, filled into a call as if options had given them. */
#ifndef CLI_OPTIONS_KEY_VALUES_H
#define CLI_OPTIONS_KEY_VALUES_H

#include "cli/options/call.h"

/* The costs, spelled as options. */
struct key_values {
    char memory[24], passes[24], lanes[24];
};

/*
 * Fills in those that are not zero, and dies if an option says otherwise than `source`, such as
 * "the recipe". With --key, only the key check counts. `values` and `settings` must outlast `call`.
 */
void call_take_key_settings(struct call *call, struct key_values *values,
                            const passdoku_key_settings *settings, const char *source);

#endif
