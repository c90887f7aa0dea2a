#include "sudoku/generate/constrained/check.h"

#include "base/bits.h"

enum {
    MOST_NAMED = 3,
    LARGEST_SIZE = 16,
    OF_ANY_SIZE = NAMED_KILLER | NAMED_THERMO | NAMED_KROPKI | NAMED_GREATER
};

/* Names the members of two sets, for the length of a statement. */
#define NAMES(variant, named) join_variants((char[ALL_NAMES_SIZE]){0}, variant, named)

static passdoku_status check_options(passdoku_context *context, const struct recipe *recipe)
{
    const unsigned named = recipe->named;
    const unsigned others = recipe->variant & ~(unsigned)(VARIANT_DIAGONAL | VARIANT_JIGSAW);
    if (count_bits(named) > MOST_NAMED)
        return BAD(context, "%s are too many kinds of constraint; choose up to %d", NAMES(0, named),
                   MOST_NAMED);
    if (recipe->has_layout)
        return BAD(context, "%s cannot be made in a layout of your own", NAMES(0, named));
    if (others && !(others == VARIANT_SAMURAI && named == NAMED_KILLER))
        return BAD(context,
                   "%s cannot be made with %s; constraints go with diagonal and jigsaw, and killer "
                   "alone also with samurai",
                   NAMES(0, named), NAMES(others, 0));
    if (recipe->clues || recipe->minimal)
        return BAD(context, "%s cannot be made %s, since its difficulty decides its clues",
                   NAMES(0, named), recipe->minimal ? "minimal" : "with a number of clues");
    return PASSDOKU_OK;
}

static passdoku_status check_size(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    const unsigned limited = recipe->named & ~(unsigned)OF_ANY_SIZE;
    if (recipe->variant & VARIANT_SAMURAI && n != 9)
        return BAD(context, "a killer samurai is made at size 9, not %d", n);
    if (limited && n != 6 && n != 9)
        return BAD(context, "%s is made at sizes 6 and 9, not %d", NAMES(0, limited), n);
    if (n > LARGEST_SIZE)
        return BAD(context, "%s is made up to size %d, not %d", NAMES(0, recipe->named),
                   LARGEST_SIZE, n);
    return PASSDOKU_OK;
}

/* Complete searches found these. */
static passdoku_status check_grid_rules(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    const unsigned rules = recipe->named & NAMED_GRID_RULES;
    const unsigned diagonal = recipe->variant & VARIANT_DIAGONAL;
    const int most = n == 6 ? !diagonal : diagonal ? 1 : MOST_NAMED;
    if (count_bits(rules) > most)
        return BAD(context, "no %dx%d with boxes obeys all of %s; leave one out", n, n,
                   NAMES(diagonal, rules));
    return PASSDOKU_OK;
}

/* Grids exist for these, but thousands of attempts give no puzzle. */
static const struct {
    int size;
    unsigned variant, named;
    bool alone;     /* it has no other names */
    unsigned tiers; /* a set, or 0 for all */
    const char *why;
} out_of_reach[] = {
    {4, 0, NAMED_KILLER, false,
     1U << PASSDOKU_TIER_HARD | 1U << PASSDOKU_TIER_EXPERT | 1U << PASSDOKU_TIER_EXTREME,
     "it is hardly ever above medium"},
    {6, 0, NAMED_ANTIKNIGHT, true, 1U << PASSDOKU_TIER_EXTREME, "alone it is hardly ever extreme"},
    {6, 0, NAMED_PARITY | NAMED_NONCONSECUTIVE, false, 0,
     "so few grids are left that parity is hardly ever needed"},
    {9, VARIANT_JIGSAW, NAMED_ANTIKNIGHT | NAMED_ANTIKING, false, 0,
     "its grids cannot be cut into pieces"},
    {9, 0, NAMED_KILLER | NAMED_ANTIKING | NAMED_NONCONSECUTIVE, false, 1U << PASSDOKU_TIER_EASY,
     "an easy one does not need all three"},
};

static passdoku_status check_reach(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    for (size_t i = 0; i < COUNT(out_of_reach); i++) {
        const unsigned variant = out_of_reach[i].variant, named = out_of_reach[i].named;
        const unsigned more = (recipe->variant ^ variant) | (recipe->named ^ named);
        const unsigned tiers = out_of_reach[i].tiers;
        if (n == out_of_reach[i].size && (recipe->variant & variant) == variant &&
            (recipe->named & named) == named && !(more && out_of_reach[i].alone) &&
            (!tiers || tiers & bit((int)recipe->difficulty)))
            return BAD(context, "this %s is out of reach at size %d: %s", NAMES(variant, named), n,
                       out_of_reach[i].why);
    }
    return PASSDOKU_OK;
}

passdoku_status check_named(passdoku_context *context, const struct recipe *recipe)
{
    if (check_options(context, recipe) || passdoku_box_check(context, recipe->box) ||
        check_size(context, recipe) || check_grid_rules(context, recipe))
        return PASSDOKU_BAD_ARGUMENT;
    return check_reach(context, recipe);
}
