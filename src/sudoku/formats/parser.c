#include "sudoku/formats/parser.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct kept_list {
    struct kept_list *next;
    struct symbol_list list;
};

/* Each drawn grid has comments of its own, so that a plain one may follow a variant. */
static void hand_in(struct intake *intake, struct entry *entry)
{
    if ((intake->out_of_memory |= intake->metadata.failed)) /* a part of it may be missing */
        return;
    if (entry->style.notation == NOTATION_GRID)
        intake->file.rules = (struct declaration){0};
    entry->metadata = buffer_span(&intake->metadata);
    intake->file.entries++;
    intake->take(intake->user, entry);
    intake->metadata.size = 0;
}

bool intake_has_shape(const struct intake *intake)
{
    if (intake->layout && (!intake->file.rules.made || intake_variant(intake) == VARIANT_OWN))
        return !layout_is_square(intake->layout);
    return intake_variant(intake) & (VARIANT_SHAPES | VARIANT_OWN);
}

const struct layout *intake_shape(struct intake *intake)
{
    const struct layout *shape = NULL;
    passdoku_context context;
    return intake_has_shape(intake) && !intake_layout(&context, &shape, intake, (struct box){0})
               ? shape
               : NULL;
}

/* Each plain one is kept, and the latest variant. */
static passdoku_status named_layout(passdoku_context *context, const struct layout **layout,
                                    struct intake *intake, struct box box)
{
    const unsigned variant = intake_variant(intake);
    passdoku_status status = box_check(context, box);
    if (status || (variant && (status = variant_check(context, box, variant))))
        return status;
    struct layout **kept = variant ? &intake->recent : &intake->layouts[box.rows][box.columns];
    if (!*kept || (*kept)->variant != variant || memcmp(&(*kept)->box, &box, sizeof box) != 0) {
        layout_free(*kept);
        intake->out_of_memory |= !(*kept = variant_layout(box, variant));
    }
    return (*layout = *kept) ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

static passdoku_status own_layout(passdoku_context *context, const struct layout **layout,
                                  struct intake *intake)
{
    const struct declaration *rules = &intake->file.rules;
    uint8_t hash[LAYOUT_HASH_SIZE] = {0};
    if (!(*layout = intake->layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this has a layout of its own; give that file with --layout");
    intake->out_of_memory |= rules->hashed && !layout_hash(hash, intake->layout);
    if (rules->hashed && memcmp(hash, rules->hash, sizeof hash) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this was made with another layout than the options give");
    return PASSDOKU_OK;
}

passdoku_status intake_layout(passdoku_context *context, const struct layout **layout,
                              struct intake *intake, struct box box)
{
    const struct declaration *rules = &intake->file.rules;
    if (*rules->unknown)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the file calls this \"%s\", which is no variant; --help lists them",
                    rules->unknown);
    if (rules->made ? rules->variant == VARIANT_OWN : intake->layout != NULL)
        return own_layout(context, layout, intake);
    if (rules->box.rows && intake->box.rows && memcmp(&rules->box, &intake->box, sizeof box) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this says that its boxes are %dx%d, and --box asks for others",
                    rules->box.rows, rules->box.columns);
    return named_layout(context, layout, intake,
                        rules->box.rows    ? rules->box
                        : intake->box.rows ? intake->box
                        : intake->layout   ? intake->layout->box
                        : box.rows         ? box
                                           : box_squarest(intake->size ? intake->size : 9));
}

/* A jigsaw so small that no piece could leave its box passes for plain. */
static bool is_as_asked(const struct intake *intake, const struct layout *layout)
{
    if (intake->layout)
        return layout == intake->layout || layouts_agree(layout, intake->layout);
    return !intake->variant ||
           (layout->variant | (intake->variant & VARIANT_JIGSAW)) == intake->variant;
}

void intake_put_laid(struct intake *intake, struct entry entry)
{
    const struct layout *layout = entry.position.layout;
    entry.layout_stated =
        !intake->layout && (intake->variant ? intake->variant & VARIANT_JIGSAW : layout->variant);
    if (intake->size && layout->symbols != intake->size)
        intake_fail(intake, entry, entry.line,
                    ": this has %d symbols, but the options ask for size %d", layout->symbols,
                    intake->size);
    else if (!is_as_asked(intake, layout))
        intake_fail(intake, entry, entry.line,
                    ": this says what its layout is, and --%s asks for another",
                    intake->layout ? "layout" : "variant");
    else
        hand_in(intake, &entry);
}

void intake_put(struct intake *intake, struct entry entry, int size, struct box box)
{
    passdoku_context context;
    passdoku_status status = intake_layout(&context, &entry.position.layout, intake,
                                           box.rows ? box : box_squarest(size));
    entry.box_assumed =
        !box.rows && !intake->box.rows && !intake->layout && !intake->file.rules.box.rows;
    if (!status && entry.position.layout->cells != size * size)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, "%d cells, but its layout has %d",
                      size * size, entry.position.layout->cells);
    else if (!status && intake_variant(intake) & VARIANT_JIGSAW)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, NO_PIECES);
    if (status)
        intake_refuse(intake, entry, status, &context);
    else
        intake_put_laid(intake, entry);
}

void intake_refuse(struct intake *intake, struct entry entry, passdoku_status status,
                   const passdoku_context *context)
{
    if (!(intake->out_of_memory |= status == PASSDOKU_NO_MEMORY))
        intake_fail(intake, entry, entry.line, ": %s", context->message);
}

void intake_fail(struct intake *intake, struct entry entry, uint64_t line, const char *format, ...)
{
    char error[512];
    const size_t start = (size_t)snprintf(error, sizeof error, "line %" PRIu64, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error + start, sizeof error - start, format, arguments);
    va_end(arguments);
    entry.error = error;
    entry.position = (struct position){0};
    hand_in(intake, &entry);
}

void intake_declare(struct intake *intake, const struct symbol_list *list)
{
    struct kept_list *kept = intake->lists;
    while (kept && memcmp(&kept->list, list, sizeof *list) != 0)
        kept = kept->next;
    if (!kept) {
        if (!(kept = malloc(sizeof *kept))) {
            intake->out_of_memory = true;
            return;
        }
        *kept = (struct kept_list){intake->lists, *list};
        intake->lists = kept;
    }
    intake->file.declared = symbols_of(&kept->list);
}

void intake_free(struct intake *intake)
{
    for (size_t rows = 0; rows < COUNT(intake->layouts); rows++)
        for (size_t columns = 0; columns < COUNT(intake->layouts[rows]); columns++)
            layout_free(intake->layouts[rows][columns]);
    layout_free(intake->layout);
    layout_free(intake->recent);
    buffer_free(&intake->metadata);
    for (struct kept_list *next; intake->lists; intake->lists = next) {
        next = intake->lists->next;
        free(intake->lists);
    }
}
