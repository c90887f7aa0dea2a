#include "sudoku/explain/find_steps.h"

#include "sudoku/explain/techniques/finders.h"

static void (*const finders[])(struct step_search *search) = {
    [FAMILY_HIDDEN_SINGLES] = find_hidden_singles,
    [FAMILY_NAKED_SINGLES] = find_naked_singles,
    [FAMILY_LOCKED_CANDIDATES] = find_locked_candidates,
    [FAMILY_NAKED_SUBSETS] = find_naked_subsets,
    [FAMILY_HIDDEN_SUBSETS] = find_hidden_subsets,
    [FAMILY_FISH] = find_fish,
    [FAMILY_FINNED_FISH] = find_finned_fish,
    [FAMILY_TURBOT_FISH] = find_turbot_fish,
    [FAMILY_GENERAL_PAIRS] = find_general_pairs,
    [FAMILY_WINGS] = find_wings,
    [FAMILY_W_WINGS] = find_w_wings,
    [FAMILY_LARGE_WINGS] = find_large_wings,
    [FAMILY_RECTANGLES] = find_rectangles,
    [FAMILY_BUGS] = find_bugs,
    [FAMILY_CHAINS] = find_chains,
    [FAMILY_FORCING_CHAINS] = find_forcing_chains,
    [FAMILY_CONTRADICTIONS] = find_contradictions,
    [FAMILY_PARITY] = find_parity,
    [FAMILY_PARTNERS] = find_partners,
    [FAMILY_NEIGHBOURS] = find_neighbours,
    [FAMILY_LOCKED_IN_PAIRS] = find_locked_in_pairs,
    [FAMILY_CLASHES] = find_clashes,
    [FAMILY_BLOCKED_PAIRS] = find_blocked_pairs,
    [FAMILY_SUMS] = find_sums,
    [FAMILY_COMBINATIONS] = find_combinations,
    [FAMILY_LOCKED_IN_COMBINATIONS] = find_locked_in_combinations,
    [FAMILY_SANDWICHES] = find_sandwiches,
    [FAMILY_INNIES] = find_areas,
    [FAMILY_OUTIES] = find_areas,
    [FAMILY_DIFFERENCES] = find_areas,
};

void find_steps(struct step_search *search, enum technique technique)
{
    const struct constraint_index *index = search->marks->constraints;
    const uint64_t kinds = techniques[technique].kinds;
    if (kinds && !(index && index->kinds & kinds))
        return;
    search->technique = search->pending.technique = technique;
    search->offers = 0;
    if (search_goes_on(search))
        finders[techniques[technique].family](search);
}

static void keep_easiest(struct step_search *search, const passdoku_step *step)
{
    step_copy(search->user, step);
    search->ceiling = effort(step->rating, length_of(step));
}

bool find_easiest(passdoku_step *step, struct step_search *search, passdoku_tier bottom,
                  passdoku_tier top)
{
    search->take = keep_easiest;
    search->user = step;
    search->ceiling = NO_CEILING;
    for (enum technique next = 0; next < TECHNIQUES && techniques[next].tier <= top; next++) {
        if (effort(techniques[next].rating, 0) >= search->ceiling) /* so is the rest of its tier */
            break;
        if (techniques[next].tier >= bottom)
            find_steps(search, next);
        if (search->ceiling != NO_CEILING)
            top = techniques[next].tier;
    }
    return search->ceiling != NO_CEILING && !search->query.status;
}
