#include "solve/other_box.h"

#include "grid/variant.h"
#include "solve/verdict.h"

/* For each shape. Work is counted, not timed, so that every machine gives the same hint. */
enum { MOST_POLLS = 100 };

struct allowance {
    const struct query *asked;
    int polls;
};

static bool has_polls_left(void *user)
{
    struct allowance *allowance = user;
    const struct query *asked = allowance->asked;
    return allowance->polls-- > 0 && (!asked->keep_going || asked->keep_going(asked->user));
}

static passdoku_status try_box(struct box *found, const struct query *query, struct box box)
{
    struct position position = query->position;
    const unsigned variant = position.layout->variant;
    if (variant_check(&(passdoku_context){0}, box, variant))
        return PASSDOKU_OK;
    struct layout *layout = variant_layout(box, variant);
    if (!layout)
        return PASSDOKU_NO_MEMORY;
    position.layout = layout;
    struct verdict verdict;
    verdict.status = PASSDOKU_CANCELLED;
    if (!position_clashes(&position))
        judge(&verdict, &(struct query){position, 2, .keep_going = has_polls_left,
                                        .user = &(struct allowance){query, MOST_POLLS},
                                        .adviser = query->adviser});
    layout_free(layout);
    if (!verdict.status && verdict.count == 1)
        *found = box;
    return verdict.status == PASSDOKU_NO_MEMORY ? verdict.status : PASSDOKU_OK;
}

passdoku_status find_other_box(struct box *found, const struct query *query)
{
    const struct layout *layout = query->position.layout;
    const struct box own = layout->box;
    const int n = layout->symbols;
    *found = (struct box){0};
    if (layout->variant & ~(unsigned)VARIANT_EXTRAS)
        return PASSDOKU_OK;

    /* The boxes turned are by far the likeliest. */
    passdoku_status status = PASSDOKU_OK;
    if (own.rows != own.columns)
        status = try_box(found, query, (struct box){own.columns, own.rows});
    for (int rows = 2; rows <= n / 2 && !status && !found->rows; rows++)
        if (n % rows == 0 && rows != own.rows && rows != own.columns)
            status = try_box(found, query, (struct box){rows, n / rows});
    return status;
}
