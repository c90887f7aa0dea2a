/* The judges. Each gives the chance that random bits would look as odd to it as a sample does. */
#ifndef LAB_JUDGE_JUDGES_H
#define LAB_JUDGE_JUDGES_H

#include "lab/battery.h"
#include "lab/counts.h"

/* The start of a stream, and the grid whose masks it may be made of. */
struct sample {
    struct bits bits;
    const passdoku_layout *layout;
    const struct partitions *partitions;
};

struct judge {
    const char *name;

    /* NaN means that memory ran out. */
    double (*p_value)(const struct judge *judge, struct sample sample);

    double share;       /* of the false alarms that all judges may raise */
    size_t fewest_bits; /* with less, its p-values are not to be trusted */
    size_t most_bits;
    enum test test; /* for a judge that is one of NIST's */
};

enum { OWN_JUDGES = 5, JUDGES = OWN_JUDGES + TESTS };

/* For blocks of so many bits. */
struct judge judge_at(int index, size_t block);

#endif
