#include "cli/restyle.h"

#include "cli/format.h"

struct wish call_wish(const struct call *call, struct symbols symbols)
{
    static const enum format formats[] = {PUZZLE_FORMATS, FORMAT_END};
    return (struct wish){
        .notation = call_has_format(call) ? as_notation(call_format(call, formats)) : NOTATION_NONE,
        .standard = given(call, OPT_FORMAT),
        .symbols = symbols,
    };
}

struct style restyle(const struct wish *wish, struct style input)
{
    const bool alike = wish->notation == input.notation && input.separator != ' ';
    struct style style =
        !wish->notation || (alike && !wish->standard) ? input : style_of(wish->notation);
    /* A grid is for people, who know their puzzle by its symbols. */
    if (style.notation == NOTATION_GRID)
        style.symbols = input.symbols;
    if (wish->symbols.count && takes_symbols(style.notation))
        style.symbols = wish->symbols;
    return style;
}
