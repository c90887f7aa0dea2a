/* The canonical forms that a collection has shown so far. */
#ifndef CLI_SIGHTINGS_H
#define CLI_SIGHTINGS_H

#include "sudoku/canon/minlex.h"

struct sighting {
    uint8_t size, form[MINLEX_CELLS]; /* with zeros after its cells */
    const char *file;
    uint64_t line;
};

/* {0} is empty. It lasts as long as the program. */
struct sightings {
    void *tree;
};

/* The first sighting of the same form. If there is none, this one is kept, and NULL returned. */
const struct sighting *sightings_add(struct sightings *sightings, const struct sighting *sighting);

#endif
