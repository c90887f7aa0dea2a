/* Lists of tiers and ranges of clues, as people write them. */
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/scan.h"
#include "passdoku/series.h"
#include "sudoku/grid/tier.h"

#define SEPARATORS ", +"

static passdoku_tier tier_named(const char *word, size_t size)
{
    for (int tier = PASSDOKU_TIER_EASY; tier < TIERS; tier++)
        if (strlen(tier_names[tier]) == size && strncasecmp(word, tier_names[tier], size) == 0)
            return (passdoku_tier)tier;
    return PASSDOKU_TIER_NONE;
}

passdoku_status passdoku_series_parse_tiers(passdoku_context *context,
                                            passdoku_series_options *options, const char *text)
{
    passdoku_tier tiers[PASSDOKU_MAX_SERIES_TIERS] = {0};
    for (size_t count = 0;; text += strspn(text, SEPARATORS)) {
        const size_t size = strcspn(text, SEPARATORS);
        if (count == COUNT(tiers))
            return BAD(context, "the list has over %d tiers", PASSDOKU_MAX_SERIES_TIERS);
        if (!(tiers[count++] = tier_named(text, size)))
            return BAD(context,
                       "a tier must be easy, medium, hard, expert or extreme, not \"%.*s\"",
                       (int)MIN(size, 64), text);
        if (!*(text += size))
            break;
    }
    memcpy(options->tiers, tiers, sizeof tiers);
    return PASSDOKU_OK;
}

static bool scan_count(const char **text, int *count)
{
    uint64_t number;
    *text += strspn(*text, " ");
    if (!scan_number(text, &number) || number < 1 || number > PASSDOKU_MAX_CELLS)
        return false;
    *text += strspn(*text, " ");
    *count = (int)number;
    return true;
}

passdoku_status passdoku_series_parse_clues(passdoku_context *context,
                                            passdoku_series_options *options, const char *text)
{
    const char *rest = text;
    int first, last = 0;
    bool valid = scan_count(&rest, &first);
    if (valid && (scan_literal(&rest, "-") || scan_literal(&rest, u8"–")))
        valid = scan_count(&rest, &last);
    if (!valid || *rest)
        return BAD(
            context,
            "the clues must be a number from 1 to %d, or a range such as 40-32, not \"%.64s\"",
            PASSDOKU_MAX_CELLS, text);
    options->recipe.clues = first;
    options->last_clues = last;
    return PASSDOKU_OK;
}
