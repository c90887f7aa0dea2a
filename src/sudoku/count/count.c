#include "sudoku/count/count.h"

#include <stdlib.h>

#include "base/bigint.h"
#include "sudoku/count/bands.h"
#include "sudoku/count/fixed_grids.h"

static passdoku_status must_be_in_reach(passdoku_context *context, int size, enum up_to up_to)
{
    if (size > GANG_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%dx%d is out of reach: a band can be filled in too many ways, so grids are "
                    "counted exactly only up to %dx%d",
                    size, size, GANG_SYMBOLS, GANG_SYMBOLS);
    if (size > MOTION_SIDE && up_to >= UP_TO_ROTATION)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the symmetric grids of %dx%d are out of reach: they are too many to search, "
                    "so rotation and all are counted exactly only up to %dx%d",
                    size, size, MOTION_SIDE, MOTION_SIDE);
    return PASSDOKU_OK;
}

static passdoku_status count_by_bands(passdoku_context *context, struct grid_count *count,
                                      passdoku_box box)
{
    struct gangs *gangs = &count->gangs;
    if (!gangs_sort(gangs, box.rows < box.columns ? box_transposed(box) : box))
        return FAIL_NO_MEMORY(context);
    const passdoku_status status = count_bands(context, gangs);
    for (size_t i = 0; i < gangs->class_count; i++) {
        const struct gang_class *class = &gangs->classes[i];
        add_product(count->total, (uint64_t[]){class->gangs, class->bands, class->rests}, 3);
    }
    mpz_fac_ui(count->unlabelled, (unsigned)box_symbols(box));
    mpz_divexact(count->unlabelled, count->total, count->unlabelled);
    return status;
}

struct burnside {
    struct motion_class *classes;
    passdoku_box box;
};

static bool count_class(void *user, size_t index)
{
    const struct burnside *burnside = user;
    return count_fixed_grids(&burnside->classes[index], burnside->box);
}

/* Burnside's lemma: the different grids are as many as a motion fixes on average. */
static passdoku_status count_by_motions(passdoku_context *context, struct grid_count *count,
                                        passdoku_box box, bool only_turns)
{
    struct motion_class *classes = count->classes = calloc(MOST_MOTION_CLASSES, sizeof *classes);
    if (!classes)
        return FAIL_NO_MEMORY(context);
    count->class_count = list_motion_classes(classes, box, only_turns);
    mpz_export(&classes[0].fixed, NULL, 1, sizeof classes[0].fixed, 0, 0, count->unlabelled);
    const passdoku_status status = context_each(context, count->class_count - 1, count_class,
                                                &(struct burnside){classes + 1, box});
    for (size_t i = 0; i < count->class_count; i++) {
        add_product(count->fixed, (uint64_t[]){classes[i].motions, classes[i].fixed}, 2);
        count->motions += classes[i].motions;
    }
    mpz_tdiv_q_ui(count->count, count->fixed, (unsigned long)count->motions);
    return status;
}

passdoku_status count_grids(passdoku_context *context, struct grid_count *count, passdoku_box box,
                            enum up_to up_to)
{
    *count = (struct grid_count){.box = box};
    mpz_inits(count->total, count->unlabelled, count->fixed, count->count, NULL);
    passdoku_status status = must_be_in_reach(context, box_symbols(box), up_to);
    if (status || (status = count_by_bands(context, count, box)))
        return status;
    if (up_to >= UP_TO_ROTATION)
        return count_by_motions(context, count, box, up_to == UP_TO_ROTATION);
    mpz_set(count->count, up_to == UP_TO_RELABELLING ? count->unlabelled : count->total);
    return PASSDOKU_OK;
}

void grid_count_free(struct grid_count *count)
{
    gangs_free(&count->gangs);
    free(count->classes);
    mpz_clears(count->total, count->unlabelled, count->fixed, count->count, NULL);
}
