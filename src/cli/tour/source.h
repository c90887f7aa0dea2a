/* Which tours a call asks for: one that finishes a route, or a series from a key. */
#ifndef CLI_TOUR_SOURCE_H
#define CLI_TOUR_SOURCE_H

#include "cli/options/call.h"

/* Those that give a key, or mean nothing without one. OPT_END follows the last. */
extern const enum option tour_key_options[];

struct tour_source {
    passdoku_tour_recipe first; /* without a key, just its board and closedness count */
    uint64_t count;
    bool keyed;

    const uint8_t *key;
    passdoku_key_settings key_settings;

    passdoku_tour *route; /* NULL with --recipe */
};

/* Refuses wrong options, and says no if there is no such tour. `board` may be zeros. */
void tour_source_open(struct tour_source *source, const struct call *call, passdoku_board board);

/* Gets the key, or else makes `route` a tour and says what was taken back. */
void tour_source_prepare(struct tour_source *source, const struct call *call);

void tour_source_free(struct tour_source *source);

#endif
