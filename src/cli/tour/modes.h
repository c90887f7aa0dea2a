/* What the tour command can do. */
#ifndef CLI_TOUR_MODES_H
#define CLI_TOUR_MODES_H

#include "cli/options/call.h"

/* With --hide too. */
void print_tours(const struct call *call);

void check_tours(const struct call *call);
void give_hint(const struct call *call);
void reveal_text(const struct call *call);

#endif
