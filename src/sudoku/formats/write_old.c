#include "sudoku/formats/write.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text/quote.h"

bool style_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout)
{
    passdoku_context context;
    const passdoku_puzzle puzzle = {layout, .style = style};
    if (!style.format || style.format == PASSDOKU_FORMAT_PICTURE ||
        !passdoku_write_check(&context, &puzzle, &(passdoku_write_options){0}))
        return true;
    snprintf(flaw, FLAW_SIZE, "%.199s", context.message);
    return false;
}

bool format_holds(char flaw[FLAW_SIZE], passdoku_format format, const passdoku_layout *layout)
{
    passdoku_context context;
    if (!format || format == PASSDOKU_FORMAT_PICTURE ||
        !passdoku_write_check(
            &context, &(passdoku_puzzle){.layout = layout},
            &(passdoku_write_options){format, .show = is_foreign(format) ? 0 : PASSDOKU_SHOW_MASK}))
        return true;
    snprintf(flaw, FLAW_SIZE, "%.199s", context.message);
    return false;
}

void write_joint(struct buffer *text, passdoku_format before, passdoku_format after)
{
    buffer_add_text(text, passdoku_format_joint(before, after));
}
