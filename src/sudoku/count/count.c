#include "sudoku/count/count.h"

#include <stdlib.h>

#include "base/bigint.h"
#include "sudoku/count/bands.h"
#include "sudoku/count/fixed_grids.h"
#include "sudoku/count/subject.h"

static passdoku_status must_be_in_reach(passdoku_context *context, int size, passdoku_up_to up_to)
{
    if (size > GANG_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%dx%d is out of reach: a band can be filled in too many ways, so grids are "
                    "counted exactly only up to %dx%d",
                    size, size, GANG_SYMBOLS, GANG_SYMBOLS);
    if (size > SYMMETRY_SIDE && up_to >= PASSDOKU_UP_TO_ROTATION)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the symmetric grids of %dx%d are out of reach: they are too many to search, "
                    "so rotation and all are counted exactly only up to %dx%d",
                    size, size, SYMMETRY_SIDE, SYMMETRY_SIDE);
    return PASSDOKU_OK;
}

static passdoku_status count_by_bands(passdoku_context *context, passdoku_grid_count *count)
{
    const passdoku_box box = count->box;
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
    struct symmetry_class *classes;
    passdoku_box box;
};

static bool count_class(void *user, size_t index)
{
    const struct burnside *burnside = user;
    return count_fixed_grids(&burnside->classes[index], burnside->box);
}

/* Burnside's lemma: the different grids are as many as a symmetry fixes on average. */
static passdoku_status count_by_symmetries(passdoku_context *context, passdoku_grid_count *count)
{
    struct symmetry_class *classes = count->classes =
        calloc(MOST_SYMMETRY_CLASSES, sizeof *classes);
    if (!classes)
        return FAIL_NO_MEMORY(context);
    count->class_count =
        list_symmetry_classes(classes, count->box, count->up_to == PASSDOKU_UP_TO_ROTATION);
    mpz_export(&classes[0].fixed, NULL, 1, sizeof classes[0].fixed, 0, 0, count->unlabelled);
    const passdoku_status status = context_each(context, count->class_count - 1, count_class,
                                                &(struct burnside){classes + 1, count->box});
    for (size_t i = 0; i < count->class_count; i++) {
        add_product(count->fixed, (uint64_t[]){classes[i].symmetries, classes[i].fixed}, 2);
        count->symmetries += classes[i].symmetries;
    }
    mpz_tdiv_q_ui(count->count, count->fixed, (unsigned long)count->symmetries);
    return status;
}

static passdoku_status fill_count(passdoku_context *context, passdoku_grid_count *count)
{
    const passdoku_status status = count_by_bands(context, count);
    if (status)
        return status;
    if (count->up_to >= PASSDOKU_UP_TO_ROTATION)
        return count_by_symmetries(context, count);
    mpz_set(count->count, count->up_to ? count->unlabelled : count->total);
    return PASSDOKU_OK;
}

passdoku_status passdoku_count_grids(passdoku_context *context, passdoku_grid_count **count,
                                     passdoku_box box, passdoku_up_to up_to)
{
    *count = NULL;
    if (subject_check(context, box, up_to) || must_be_in_reach(context, box_symbols(box), up_to))
        return PASSDOKU_BAD_ARGUMENT;
    passdoku_grid_count *made = malloc(sizeof *made);
    if (!made)
        return FAIL_NO_MEMORY(context);
    *made = (passdoku_grid_count){.box = box, .up_to = up_to};
    mpz_inits(made->total, made->unlabelled, made->fixed, made->count, NULL);
    const passdoku_status status = fill_count(context, made);
    if (status) {
        passdoku_grid_count_free(made);
        return status;
    }
    gmp_snprintf(made->digits, sizeof made->digits, "%Zd", made->count);
    *count = made;
    return PASSDOKU_OK;
}

const char *passdoku_grid_count_digits(const passdoku_grid_count *count)
{
    return count->digits;
}

void passdoku_grid_count_free(passdoku_grid_count *count)
{
    if (!count)
        return;
    gangs_free(&count->gangs);
    free(count->classes);
    mpz_clears(count->total, count->unlabelled, count->fixed, count->count, NULL);
    free(count);
}
