#include "cli/options/style.h"

struct wish call_wish(const struct call *call, struct symbols symbols, bool draws)
{
    static const enum format texts[] = {PUZZLE_FORMATS, FORMAT_END};
    static const enum format all[] = {PUZZLE_FORMATS, PICTURE_FORMATS, FORMAT_END};
    return (struct wish){
        .format = call_has_format(call) ? call_format(call, draws ? all : texts) : FORMAT_END,
        .standard = given(call, OPT_FORMAT),
        .symbols = symbols,
    };
}

struct style restyle(const struct wish *wish, struct style input)
{
    const passdoku_format notation = as_notation(wish->format);
    const bool alike = notation == input.format && input.separator != ' ';
    struct style style = !notation || (alike && !wish->standard) ? input : style_of(notation);
    /* People know their puzzle by its symbols. */
    if (is_drawn(style.format))
        style.symbols = input.symbols;
    if (wish->symbols.count && takes_symbols(style.format))
        style.symbols = wish->symbols;
    return style;
}
