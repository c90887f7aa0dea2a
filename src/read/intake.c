#include "read/intake.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct kept_list {
    struct kept_list *next;
    struct symbol_list list;
};

void intake_put(struct intake *intake, struct entry entry, int size, struct box box)
{
    if (intake->size && size != intake->size) {
        intake_fail(intake, entry, entry.line, ": this is %dx%d, but the options ask for size %d",
                    size, size, intake->size);
        return;
    }
    if (intake->box.rows)
        box = intake->box;
    entry.box_assumed = !box.rows;
    if (entry.box_assumed)
        box = box_squarest(size);
    struct layout **layout = &intake->layouts[box.rows][box.columns];
    if (!*layout && !(*layout = layout_new(box))) {
        intake->out_of_memory = true;
        return;
    }
    entry.position.layout = *layout;
    intake->file.entries++;
    intake->take(intake->user, &entry);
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
    intake->file.entries++;
    intake->take(intake->user, &entry);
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
    for (struct kept_list *next; intake->lists; intake->lists = next) {
        next = intake->lists->next;
        free(intake->lists);
    }
}
