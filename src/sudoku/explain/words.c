#include "sudoku/explain/words.h"

#include "base/context.h"
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"

/* form.h says what the braces stand for. */

static const char hidden_single[] = "The only place for {symbols} in {regions} is {cells}{given}.";
static const char naked_single[] =
    "All other symbols are ruled out for {cells}{given}, so it is {symbols}.";

static const char locked[] =
    "The {symbols} of {regions} is in {cells|}, and thus in {covers}. So {conclusion}.";

static const char naked_subset[] =
    "In {regions}, {cells+} use up {symbols} between them. So {conclusion}.";

static const char hidden_subset[] = "The only places for {symbols} in {regions} are {cells}, which "
                                    "they thus fill. So {conclusion}.";

#define FISH                                                                                       \
    "{regions} have places for {symbols} only in {covers}, and supply the {symbols} of each of "   \
    "those. "
static const char fish[] = "Between them, " FISH "So {conclusion}.";
static const char finned_fish[] =
    "Unless {others|} is {symbols}, " FISH "Either way, {conclusion}.";

static const char turbot_fish[] =
    "The {symbols} of {regions} is in {cells|}. The latter would leave only {others|} for the "
    "{symbols} of {covers}. Either way, {conclusion}.";

static const char xy_wing[] =
    "{cells+} sees {others+}. Whichever it is, one of those two is {symbols}. So {conclusion}.";
static const char xyz_wing[] =
    "{cells+} sees {others+}. Whichever it is, one of the three is {symbols}. So {conclusion}.";
static const char w_wing[] =
    "If {cells+} were both {other symbols}, {regions} would have no place for it. "
    "Thus one of them is {symbols}. So {conclusion}.";

#define BODY "In {regions}, {cells+} have just one candidate to spare between them. "
static const char large_wing[] =
    BODY "Unless {others+} is {symbols}, it takes {other symbols} from them, "
         "and one of them is {symbols}. Either way, {conclusion}.";
static const char closed_wing[] =
    BODY "Whichever symbol {others+} is, it sees all of them that have it, and so takes the spare "
         "one. Together they use up {symbols}. So {conclusion}.";

#define RECTANGLE "If {cells+} held only {symbols}, swapping the two would give a second solution. "
static const char rectangle_1[] = RECTANGLE "So {conclusion}.";
static const char rectangle_2[] = RECTANGLE "Thus {others|} is {other symbols}. So {conclusion}.";
static const char rectangle_3[] =
    RECTANGLE "Thus a corner in {regions} is something else, and "
              "with {others+} it uses up {other symbols}. So {conclusion}.";
static const char rectangle_4[] =
    RECTANGLE "But {regions} has its {other symbols} in {others|}, so {conclusion}.";

#define GRAVE                                                                                      \
    "Without the {symbols} in {cells}, each empty cell would have two candidates, and each "       \
    "candidate two places in every region that has it, which never gives just one solution. "
static const char bug_1[] = GRAVE "So {conclusion}.";
static const char bug_2[] = GRAVE "Thus {cells|} is {symbols}. So {conclusion}.";

static const char chain[] = "{links} Thus {first} or {last}. Either way, {conclusion}.";
static const char closed_chain[] = "{links} That is a contradiction, so {conclusion}.";

static const char loop[] = "{links} This leads back to the start, so all of it is true or all of "
                           "it is false. Either way, {conclusion}.";

static const char contradiction[] = "{links} That leaves {dead end}, so {conclusion}.";

static const char *const sentences[TECHNIQUES] = {
    [LAST_CELL] = "{cells} is the last empty cell of {regions}, so it is {symbols}.",
    [HIDDEN_SINGLE] = hidden_single,
    [HIDDEN_SINGLE_IN_LINE] = hidden_single,
    [EASY_NAKED_SINGLE] = naked_single,
    [NAKED_SINGLE] = naked_single,
    [POINTING] = locked,
    [CLAIMING] = locked,

    [NAKED_PAIR] = naked_subset,
    [NAKED_TRIPLE] = naked_subset,
    [NAKED_QUAD] = naked_subset,
    [HIDDEN_PAIR] = hidden_subset,
    [HIDDEN_TRIPLE] = hidden_subset,
    [HIDDEN_QUAD] = hidden_subset,

    [X_WING] = fish,
    [SWORDFISH] = fish,
    [JELLYFISH] = fish,
    [FINNED_X_WING] = finned_fish,
    [FINNED_SWORDFISH] = finned_fish,
    [FINNED_JELLYFISH] = finned_fish,

    [SKYSCRAPER] = turbot_fish,
    [KITE] = turbot_fish,
    [TURBOT_FISH] = turbot_fish,
    [EMPTY_RECTANGLE] = turbot_fish,
    [GROUPED_TURBOT_FISH] = turbot_fish,

    [GENERAL_PAIR] = "{cells+} see each other, and use up {symbols}. So {conclusion}.",
    [XY_WING] = xy_wing,
    [XYZ_WING] = xyz_wing,
    [W_WING] = w_wing,
    [WXYZ_WING] = large_wing,
    [VWXYZ_WING] = large_wing,

    [RECTANGLE_1] = rectangle_1,
    [RECTANGLE_2] = rectangle_2,
    [RECTANGLE_3] = rectangle_3,
    [RECTANGLE_4] = rectangle_4,
    [BUG_1] = bug_1,
    [BUG_2] = bug_2,

    [X_CHAIN] = chain,
    [XY_CHAIN] = chain,
    [ALTERNATING_CHAIN] = chain,
    [XY_LOOP] = loop,
    [ALTERNATING_LOOP] = loop,

    [CELL_FORCING] = "{cells} is {symbols|}. {links} In every case, {conclusion}.",
    [REGION_FORCING] =
        "The {symbols} of {regions} is in {cells|}. {links} In every case, {conclusion}.",
    [NISHIO] = contradiction,
    [DYNAMIC_FORCING] = contradiction,
};

static const char *sentence_of(const passdoku_step *step)
{
    const char *usual = sentences[step->technique];
    if (step->closed && usual == large_wing)
        return closed_wing;
    return step->closed && usual == chain ? closed_chain : usual;
}

/* These families have more to say than one form holds. */
static void (*const speakers[])(struct buffer *text, const passdoku_step *step) = {
    [FAMILY_PARITY] = say_parity,
    [FAMILY_PARTNERS] = say_partners,
    [FAMILY_NEIGHBOURS] = say_neighbours,
    [FAMILY_LOCKED_IN_PAIRS] = say_locked_in_pair,
    [FAMILY_CLASHES] = say_clash,
    [FAMILY_BLOCKED_PAIRS] = say_blocked_pair,
    [FAMILY_SUMS] = say_sum,
    [FAMILY_COMBINATIONS] = say_combinations,
    [FAMILY_LOCKED_IN_COMBINATIONS] = say_combinations,
    [FAMILY_SANDWICHES] = say_sandwich,
    [FAMILY_INNIES] = say_area,
    [FAMILY_OUTIES] = say_area,
    [FAMILY_DIFFERENCES] = say_area,
};

void say_step(struct buffer *text, const passdoku_step *step)
{
    if (sentences[step->technique])
        fill_in(text, step, sentence_of(step));
    else
        speakers[techniques[step->technique].family](text, step);
}

passdoku_status passdoku_step_text(passdoku_context *context, const char **text,
                                   const passdoku_step *step)
{
    say_step(context_text(context), step);
    return context_lend(context, text);
}

void say_rating(struct buffer *text, int rating)
{
    buffer_printf(text, "%d.%d", rating / 10, rating % 10);
}
