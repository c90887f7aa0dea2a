#include "sudoku/solve/other_box.h"

#include "sudoku/grid/variant.h"
#include "sudoku/solve/verdict.h"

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

/* Above 25×25 the search needs advice. That always ends, so it is not held to the allowance. */
static passdoku_status is_unique(bool *unique, struct query query)
{
    uint64_t candidates[MAX_CELLS];
    if (query.adviser && query.position.layout->symbols > 25) {
        position_candidates(candidates, &query.position);
        query.adviser(&query, candidates);
        query.position.marks = candidates;
    }
    if (query.status)
        return query.status;
    struct verdict verdict;
    judge(&verdict, &(struct query){query.position, 2, .keep_going = has_polls_left,
                                    .user = &(struct allowance){&query, MOST_POLLS}});
    *unique = !verdict.status && verdict.count == 1;
    return verdict.status;
}

static passdoku_status try_box(struct box *found, struct query query, struct box box)
{
    const unsigned variant = query.position.layout->variant;
    if (variant_check(&(passdoku_context){0}, box, variant))
        return PASSDOKU_OK;
    struct layout *layout = variant_layout(box, variant);
    if (!layout)
        return PASSDOKU_NO_MEMORY;
    query.position.layout = layout;
    bool unique = false;
    const passdoku_status status =
        position_clashes(&query.position) ? PASSDOKU_OK : is_unique(&unique, query);
    layout_free(layout);
    if (unique)
        *found = box;
    return status == PASSDOKU_NO_MEMORY ? status : PASSDOKU_OK;
}

/* Even a 9×9 with 17 clues has one in five cells. Far emptier grids are hopeless, and slow. */
static bool is_too_sparse(const struct position *position)
{
    return !position->marks && 6 * position_clues(position) < position->layout->cells;
}

passdoku_status find_other_box(struct box *found, const struct query *query)
{
    const struct layout *layout = query->position.layout;
    const struct box own = layout->box;
    const int n = layout->symbols;
    *found = (struct box){0};
    if (layout->variant & ~(unsigned)VARIANT_EXTRAS || is_too_sparse(&query->position))
        return PASSDOKU_OK;

    /* The boxes turned are by far the likeliest. */
    passdoku_status status = PASSDOKU_OK;
    if (own.rows != own.columns)
        status = try_box(found, *query, (struct box){own.columns, own.rows});
    for (int rows = 2; rows <= n / 2 && !status && !found->rows; rows++)
        if (n % rows == 0 && rows != own.rows && rows != own.columns)
            status = try_box(found, *query, (struct box){rows, n / rows});
    return status;
}
