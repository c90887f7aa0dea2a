#include "draw/signs/remarks.h"

#include "base/text/choice.h"
#include "sudoku/grid/names.h"

static const char *const sentences[REMARKS] = {
    [CAGES_OVERLAP] = ("Where cages overlap, each has its own style of dashes, and a sum belongs "
                       "to the innermost cage in its cell."),
    [CAGE_HAS_NECK] = "A narrow neck across a corner joins two parts of one cage.",
    [ARROWS_SHARE_CIRCLE] =
        "Where a circle leads to several tips, the way to each is an arrow of its own.",
    [LETTERS_ARE_FRAMED] = "A V has a frame; the same shape without one is a < sign.",
};

/* Each is called as the rules call its sign. An even cell can always be drawn. */
static const struct {
    const char *opening;
    const char *joint; /* between each two cells, or NULL for a list */
} phrases[CONSTRAINT_KINDS] = {
    [PASSDOKU_CAGE] = {"a cage of ", NULL},
    [PASSDOKU_THERMO] = {"a thermometer from its bulb at ", " to "},
    [PASSDOKU_ARROW] = {"an arrow from its circle at ", " to "},
    [PASSDOKU_WHISPER] = {"a wavy line from ", " to "},
    [PASSDOKU_RENBAN] = {"a hollow line through ", NULL},
    [PASSDOKU_SANDWICH] = {" outside the grid for ", " to "},
    [PASSDOKU_WHITE] = {"a white dot between ", NULL},
    [PASSDOKU_BLACK] = {"a black dot between ", NULL},
    [PASSDOKU_X] = {"an X between ", NULL},
    [PASSDOKU_V] = {"a V between ", NULL},
    [PASSDOKU_LESS] = {"", " < "},
    [PASSDOKU_ODD] = {"a grey circle in ", NULL},
};

static void describe(struct buffer *text, const passdoku_layout *layout,
                     passdoku_constraint constraint)
{
    const char *joint = phrases[constraint.kind].joint;
    const bool sandwich = constraint.kind == PASSDOKU_SANDWICH;
    if (sandwich)
        buffer_printf(text, "the number %d", constraint.sum);
    buffer_add_text(text, phrases[constraint.kind].opening);
    for (int i = 0; i < constraint.count; i += sandwich ? constraint.count - 1 : 1) {
        buffer_add_text(text, i && joint ? joint : list_joint(i, constraint.count, " and "));
        name_cell(text, layout, constraint.cells[i]);
    }
    if (constraint.sum && !sandwich)
        buffer_printf(text, " with the sum %d", constraint.sum);
}

void list_undrawn(struct buffer *rules, const struct display_list *list)
{
    const passdoku_layout *layout = list->layout;
    const struct span undrawn = buffer_span(&list->undrawn);
    rules->failed |= list->undrawn.failed;
    if (!undrawn.size)
        return;
    buffer_printf(rules, "These count too, but are not drawn (%s row 2, column 3)",
                  layout->layers > 1 ? "g1r2c3 is grid 1," : "r2c3 is");
    const char *joint = ": ";
    for (passdoku_constraint each = {0}; constraints_next(undrawn, &each); joint = "; ") {
        buffer_add_text(rules, joint);
        describe(rules, layout, each);
    }
    buffer_add_text(rules, ".\n");
}

void list_remarks(struct buffer *rules, const struct display_list *list)
{
    for (enum remark remark = 0; remark < REMARKS; remark++)
        if (list->remarks[remark])
            buffer_printf(rules, "%s\n", sentences[remark]);
}
