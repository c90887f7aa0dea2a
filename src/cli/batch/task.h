/* One puzzle of a batch, in the hands of a command. */
#ifndef CLI_BATCH_TASK_H
#define CLI_BATCH_TASK_H

#include "cli/batch/work_chunk.h"
#include "sudoku/solve/query.h"

struct task {
    passdoku_entry entry;
    const char *file;
    uint64_t index;           /* how many come before it in the batch */
    struct style style;       /* of the answer */
    passdoku_format previous; /* that of the answer before it */
    passdoku_tier tier;       /* for the caption of a picture, if it is known */
    struct buffer *out;
    uint64_t written; /* grids so far */
    void *room;       /* for what its plan prepares */
    size_t room_size;

    struct work_chunk *chunk;
    double timeout, deadline;
};

/* Whether its answer is a picture, so that `out` takes no text. */
static inline bool task_is_drawn(const struct task *task)
{
    return task->style.format == PASSDOKU_FORMAT_PICTURE;
}

/* Adds a task to a buffer, with all that its entry points to. */
void task_pack(struct buffer *tasks, const struct task *task);

/* The one that starts at `*at`, which it moves on to the next. */
struct task *task_unpack(const struct buffer *tasks, size_t *at);

/* Lets go of what task_pack has kept alive. */
void task_end(const struct task *task);

/* The context for work on it, which heeds --timeout, shows progress and uses CaDiCaL. */
passdoku_context *task_context(struct task *task);

static inline const passdoku_puzzle *task_puzzle(const struct task *task)
{
    return &task->entry.puzzle;
}

/* A query of its position that heeds --timeout and shows progress. Its `user` is the task. */
struct query task_query(struct task *task, uint64_t limit);

/* Adds a solution, or the puzzle itself for NULL, or what stands for an entry with an error. */
void task_write(struct task *task, const uint8_t *solution);

/* Adds what the puzzle has been transformed into. */
void task_write_image(struct task *task, passdoku_puzzle image);

/* Says something about the puzzle on standard error, in its turn. */
PRINTF_LIKE(2) void task_note(struct task *task, const char *format, ...);

void task_earns(struct task *task, enum exit_status status);

enum { BOX_HINT_SIZE = 120 };

/*
 * For a puzzle with no solution or several: a remark to follow that, if other boxes than those
 * assumed give it one, and else nothing. Returns `hint`.
 */
const char *task_box_hint(char hint[BOX_HINT_SIZE], struct task *task);

/* Says why it has no solution, in words that can follow "because". */
void task_why_none(struct buffer *text, struct task *task);

#endif
