#include "sudoku/count/subject.h"

#include "base/json.h"

static const struct {
    const char *name, *phrase;
} up_tos[] = {
    [PASSDOKU_UP_TO_NOTHING] = {"nothing", ""},
    [PASSDOKU_UP_TO_RELABELLING] = {"relabelling", ", up to relabelling"},
    [PASSDOKU_UP_TO_ROTATION] = {"rotation", ", up to relabelling and rotation"},
    [PASSDOKU_UP_TO_ALL] = {"all", ", essentially different"},
};

passdoku_status subject_check(passdoku_context *context, passdoku_box box, passdoku_up_to up_to)
{
    if ((size_t)up_to >= COUNT(up_tos))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "grids are counted up to nothing, relabelling, rotation or all");
    return passdoku_box_check(context, box);
}

void subject_say(struct buffer *text, passdoku_box box, passdoku_up_to up_to)
{
    buffer_printf(text, " grids of %dx%d with boxes of %dx%d%s\n", box_symbols(box),
                  box_symbols(box), box.rows, box.columns, up_tos[up_to].phrase);
}

void subject_put(struct buffer *json, passdoku_box box, passdoku_up_to up_to)
{
    json_put_box(json, box);
    json_put_text(json, "up_to", up_tos[up_to].name);
    json_end_line(json);
}
