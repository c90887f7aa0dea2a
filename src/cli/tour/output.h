/* A tour, or a text along it, in the format that a call asks for. */
#ifndef CLI_TOUR_OUTPUT_H
#define CLI_TOUR_OUTPUT_H

#include "cli/options/format.h"
#include "cli/tour/source.h"
#include "tour/formats/hidden_text.h"

struct printing {
    const struct call *call;
    struct tour_source source;
    enum format format;
    const struct verse *verse; /* or NULL */
};

/* Refuses what the format cannot hold, and loads what a picture needs. */
void printing_prepare(const struct printing *printing);

/* `recipe` is NULL without a key. */
void write_tour(struct buffer *text, const struct printing *printing, const struct route *tour,
                const char *recipe);

#endif
