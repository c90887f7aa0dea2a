/*
 * Every judge looks at the first block of a stream, then at the first two, four and so on. The
 * chance of a false alarm that we allow is divided among the judges and their looks, as by
 * Bonferroni.
 */
#ifndef LAB_JUDGE_VERDICT_H
#define LAB_JUDGE_VERDICT_H

#include "lab/judge/judges.h"

/* Under the 1 % that is promised, since some p-values are approximations. */
#define FALSE_ALARMS 0.008

struct finding {
    const char *judge;
    enum outcome outcome;
    size_t bits;      /* that it took to fail, or else all that the judge saw */
    double p;         /* of those */
    double threshold; /* it fails if p is less */
};

struct verdict {
    struct finding findings[JUDGES];
    const struct finding *first; /* that which fails from the fewest bits; NULL if none fails */
    int abstentions;             /* of judges that had too few bits */
};

/* The verdict lives in the lab's pool. */
const struct verdict *verdict_on(struct lab *lab, struct bits stream, passdoku_box box);

#endif
