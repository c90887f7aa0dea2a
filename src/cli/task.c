#include "cli/task.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "exchange/write_any.h"
#include "explain/explain.h"
#include "grid/identity.h"
#include "grid/variant.h"
#include "platform/clock.h"
#include "sat/sat.h"
#include "solve/reason.h"

/* Tasks and pencil marks must stay aligned. */
static size_t padded(size_t size)
{
    return (size + alignof(struct task) - 1) / alignof(struct task) * alignof(struct task);
}

static void pack(struct buffer *tasks, const void *bytes, size_t size)
{
    void *room = bytes ? buffer_extend(tasks, padded(size)) : NULL;
    if (room)
        memcpy(room, bytes, size);
}

static void *unpack(const struct buffer *tasks, size_t *at, size_t size)
{
    *at += padded(size);
    return tasks->bytes + *at - padded(size);
}

void task_pack(struct buffer *tasks, const struct task *task)
{
    const struct entry *entry = &task->entry;
    pack(tasks, task, sizeof *task);
    if (task->room_size)
        buffer_extend(tasks, padded(task->room_size));
    if (entry->error) {
        pack(tasks, entry->error, strlen(entry->error) + 1);
        pack(tasks, entry->source.bytes, entry->source.size);
    } else {
        const size_t cells = (size_t)entry->position.layout->cells;
        if (!entry->position.layout->plain) /* it may be this puzzle's alone */
            layout_share(entry->position.layout);
        pack(tasks, entry->position.cells, cells);
        pack(tasks, entry->position.marks, cells * sizeof *entry->position.marks);
    }
}

struct task *task_unpack(const struct buffer *tasks, size_t *at)
{
    struct task *task = unpack(tasks, at, sizeof *task);
    struct entry *entry = &task->entry;
    task->room = unpack(tasks, at, task->room_size);
    if (entry->error) {
        entry->error = unpack(tasks, at, strlen((const char *)tasks->bytes + *at) + 1);
        entry->source.bytes = unpack(tasks, at, entry->source.size);
    } else {
        const size_t cells = (size_t)entry->position.layout->cells;
        entry->position.cells = unpack(tasks, at, cells);
        if (entry->position.marks)
            entry->position.marks = unpack(tasks, at, cells * sizeof *entry->position.marks);
    }
    return task;
}

void task_end(const struct task *task)
{
    const struct layout *layout = task->entry.position.layout;
    if (layout && !layout->plain)
        layout_free((struct layout *)layout);
}

static bool keep_going(void *user)
{
    const struct task *task = user;
    parcel_show_progress(task->parcel);
    return task->timeout == 0 || clock_seconds() < task->deadline;
}

struct query task_query(struct task *task, uint64_t limit)
{
    if (task->timeout > 0 && task->deadline == 0)
        task->deadline = clock_seconds() + task->timeout;
    return (struct query){task->entry.position,       limit,
                          .keep_going = keep_going,   .user = task,
                          .adviser = advise_by_tiers, .fallback = sat_fallback};
}

/* Whether the options that read the puzzle would not give a reader this layout. */
static bool is_reshaped(const struct entry *entry, const struct layout *layout)
{
    const struct layout *read = entry->position.layout;
    if (!layout->variant)
        return layout->box.rows != read->box.rows;
    return layout != read && !layouts_agree(layout, read);
}

static void note_losses(struct task *task, const struct layout *layout, bool solved)
{
    const struct entry *entry = &task->entry;
    const struct box box = layout->box;
    const bool reshaped = is_reshaped(entry, layout);
    const bool has_boxes = !(layout->variant & (VARIANT_OWN | VARIANT_JIGSAW));
    if (!solved && entry->position.marks && !is_drawn(task->style.notation))
        task_note(task, "its pencil marks are left out; --format grid keeps them");
    if (reshaped && layout->variant == VARIANT_OWN && task->style.notation != NOTATION_JSON)
        task_note(task, "it has a new layout, with no name; only --format json keeps that");
    else if ((entry->layout_stated || (reshaped && layout->variant)) &&
             !shows_layout(task->style.notation))
        task_note(task, "this format leaves out its layout; grid and json have it");
    if (has_boxes && (reshaped || shows_box(entry->style.notation)) &&
        !shows_box(task->style.notation) && !box_is_squarest(box))
        task_note(task, "this format does not show the boxes; read it with --box %dx%d", box.rows,
                  box.columns);
}

static void add_diagram(struct task *task, struct position position, const uint8_t *solution)
{
    struct diagram *diagram = diagram_add(task->out, position, solution, task->style.symbols);
    if (diagram) {
        diagram->number = task->index + 1;
        diagram->tier = task->tier;
    }
}

static void show(struct task *task, struct position position, const uint8_t *solution)
{
    write_joint(task->out, task->previous, task->style.notation);
    task->previous = task->style.notation;
    if (task->entry.error) {
        if (!task_is_drawn(task))
            write_unreadable(task->out, &task->entry, task->style.notation);
        return;
    }
    if (!task->written++)
        note_losses(task, position.layout, solution);
    if (task_is_drawn(task))
        add_diagram(task, position, solution);
    else
        write_any(task->out, position, solution, task->style);
    const double waited = parcel_make_room(task->parcel);
    if (task->deadline > 0) /* the answers before it must not use up its time */
        task->deadline += waited;
}

void task_write(struct task *task, const uint8_t *solution)
{
    show(task, task->entry.position, solution);
}

void task_write_image(struct task *task, struct position image)
{
    show(task, image, NULL);
}

void task_note(struct task *task, const char *format, ...)
{
    char note[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    buffer_printf(&task->parcel->notes, "%s, line %" PRIu64 ": %s%c", task->file, task->entry.line,
                  note, '\0');
}

void task_earns(struct task *task, enum exit_status status)
{
    task->parcel->earned |= bit((int)status);
}

void task_why_none(struct buffer *text, const struct task *task)
{
    const struct box box = task->entry.position.layout->box;
    say_why_none(text, &task->entry.position, task->entry.style.symbols);
    if (task->entry.box_assumed && box.rows != box.columns)
        buffer_printf(text, " (boxes of %dx%d are assumed; see --box)", box.rows, box.columns);
}
