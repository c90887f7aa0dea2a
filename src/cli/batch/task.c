#include "cli/batch/task.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/batch/loss.h"
#include "platform/clock.h"
#include "sudoku/explain/explain.h"
#include "sudoku/formats/write.h"
#include "sudoku/formats/write_caption.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"
#include "sudoku/solve/other_box.h"
#include "sudoku/solve/reason.h"
#include "sudoku/solve/sat.h"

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
    const passdoku_entry *entry = &task->entry;
    pack(tasks, task, sizeof *task);
    if (task->room_size)
        buffer_extend(tasks, padded(task->room_size));
    if (entry->error) {
        pack(tasks, entry->error, strlen(entry->error) + 1);
        pack(tasks, entry->source.bytes, entry->source.size);
    } else {
        const size_t cells = (size_t)entry->puzzle.layout->cells;
        if (!entry->puzzle.layout->plain) /* it may be this puzzle's alone */
            layout_share(entry->puzzle.layout);
        pack(tasks, entry->puzzle.clues, cells);
        pack(tasks, entry->puzzle.marks, cells * sizeof *entry->puzzle.marks);
        pack(tasks, entry->puzzle.metadata.bytes, entry->puzzle.metadata.size);
    }
}

struct task *task_unpack(const struct buffer *tasks, size_t *at)
{
    struct task *task = unpack(tasks, at, sizeof *task);
    passdoku_entry *entry = &task->entry;
    task->room = unpack(tasks, at, task->room_size);
    if (entry->error) {
        entry->error = unpack(tasks, at, strlen((const char *)tasks->bytes + *at) + 1);
        entry->source.bytes = unpack(tasks, at, entry->source.size);
    } else {
        const size_t cells = (size_t)entry->puzzle.layout->cells;
        entry->puzzle.clues = unpack(tasks, at, cells);
        if (entry->puzzle.marks)
            entry->puzzle.marks = unpack(tasks, at, cells * sizeof *entry->puzzle.marks);
        entry->puzzle.metadata.bytes = unpack(tasks, at, entry->puzzle.metadata.size);
    }
    return task;
}

void task_end(const struct task *task)
{
    const passdoku_layout *layout = task->entry.puzzle.layout;
    if (layout && !layout->plain)
        passdoku_layout_free((passdoku_layout *)layout);
}

static bool keep_going(void *user)
{
    const struct task *task = user;
    work_chunk_show_progress(task->chunk);
    return task->timeout == 0 || clock_seconds() < task->deadline;
}

static bool hear_progress(void *task, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return keep_going(task);
}

passdoku_context *task_context(struct task *task)
{
    if (task->timeout > 0 && task->deadline == 0)
        task->deadline = clock_seconds() + task->timeout;
    passdoku_set_progress(task->chunk->context, hear_progress, task);
    return task->chunk->context;
}

struct query task_query(struct task *task, uint64_t limit)
{
    if (task->timeout > 0 && task->deadline == 0)
        task->deadline = clock_seconds() + task->timeout;
    return (struct query){task->entry.puzzle,         limit,
                          .keep_going = keep_going,   .user = task,
                          .adviser = advise_by_tiers, .fallback = sat_fallback};
}

/* Whether the options that read the puzzle would not give a reader this layout. */
static bool is_reshaped(const passdoku_entry *entry, const passdoku_layout *layout)
{
    const passdoku_layout *read = entry->puzzle.layout;
    if (!layout->variant)
        return layout->box.rows != read->box.rows;
    return layout != read && !layouts_agree(layout, read);
}

/* Whether it takes more to read the answer than the options that read the puzzle. */
static bool may_need_options(const passdoku_entry *entry, const passdoku_layout *layout)
{
    if (entry->puzzle.layout_stated || is_reshaped(entry, layout))
        return true;
    return shows_box(entry->puzzle.style.format) &&
           !(layout->variant & (VARIANT_OWN | VARIANT_JIGSAW)) && !box_is_squarest(layout->box);
}

static void note_losses(struct task *task, const passdoku_layout *layout, bool solved)
{
    const passdoku_entry *entry = &task->entry;
    const passdoku_format notation = task->style.format;
    if (!solved && entry->puzzle.marks && !is_drawn(notation))
        task_note(task, "its pencil marks are left out; --format grid keeps them");
    if (layout->variant == VARIANT_OWN && notation != PASSDOKU_FORMAT_JSON &&
        is_reshaped(entry, layout)) {
        task_note(task, "it has a new layout, with no name; only --format json keeps that");
    } else if (may_need_options(entry, layout)) {
        struct buffer loss = {0};
        say_loss(&loss, layout, task->style, (struct layout_file){0});
        if (*whole_string(&loss))
            task_note(task, "%s", whole_string(&loss));
        buffer_free(&loss);
    }
}

static void add_picture(struct task *task, passdoku_puzzle puzzle, const uint8_t *solution)
{
    puzzle.style = task->style;
    output_writer_add_puzzle(task->chunk->context, task->out, &puzzle, task->index + 1, task->tier,
                             solution);
}

static void show(struct task *task, passdoku_puzzle puzzle, const uint8_t *solution)
{
    write_joint(task->out, task->previous, task->style.format);
    task->previous = task->style.format;
    if (task->entry.error) {
        if (!task_is_drawn(task))
            must(task->chunk->context,
                 passdoku_write_placeholder(task->chunk->context, buffer_writer(task->out),
                                            &task->entry, task->style.format, true),
                 NULL);
        return;
    }
    if (!task->written++)
        note_losses(task, puzzle.layout, solution);
    if (task_is_drawn(task))
        add_picture(task, puzzle, solution);
    else {
        passdoku_puzzle original = task->entry.puzzle;
        original.style = task->style;
        const passdoku_write_options options = {
            .show = solution != NULL, .solution = solution, .original = &original};
        must(task->chunk->context,
             passdoku_write_puzzle(task->chunk->context, buffer_writer(task->out), &puzzle,
                                   &options),
             NULL);
    }
    const double waited = work_chunk_make_room(task->chunk);
    if (task->deadline > 0) /* the answers before it must not use up its time */
        task->deadline += waited;
}

void task_write(struct task *task, const uint8_t *solution)
{
    show(task, task->entry.puzzle, solution);
}

void task_write_image(struct task *task, passdoku_puzzle image)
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
    buffer_printf(&task->chunk->notes, "%s, line %" PRIu64 ": %s%c", task->file, task->entry.line,
                  note, '\0');
}

void task_earns(struct task *task, enum exit_status status)
{
    task->chunk->earned |= bit((int)status);
}

const char *task_box_hint(char hint[BOX_HINT_SIZE], struct task *task)
{
    const passdoku_box assumed = task->entry.puzzle.layout->box;
    const struct query query = task_query(task, 2);
    passdoku_box other = {0};
    must_have_memory(!task->entry.puzzle.box_assumed || !find_other_box(&other, &query));
    *hint = '\0';
    if (other.rows)
        snprintf(hint, BOX_HINT_SIZE,
                 " (boxes of %dx%d are assumed; with --box %dx%d it has one solution)",
                 assumed.rows, assumed.columns, other.rows, other.columns);
    return hint;
}

void task_why_none(struct buffer *text, struct task *task)
{
    const passdoku_box box = task->entry.puzzle.layout->box;
    char hint[BOX_HINT_SIZE];
    say_why_none(text, &task->entry.puzzle, task->entry.puzzle.style.symbols);
    buffer_add_text(text, task_box_hint(hint, task));
    if (!*hint && task->entry.puzzle.box_assumed && box.rows != box.columns)
        buffer_printf(text, " (boxes of %dx%d are assumed; see --box)", box.rows, box.columns);
}
