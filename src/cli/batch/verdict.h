/* Verdicts and grades in the command's words, with its options and exit statuses. */
#ifndef CLI_BATCH_VERDICT_H
#define CLI_BATCH_VERDICT_H

#include "cli/batch/task.h"
#include "passdoku.h"

struct verdict {
    passdoku_verdict kind;
    int solutions;        /* found so far, up to 2 */
    struct buffer reason; /* unless it is unique: words that can follow "because" */
};

/* Also earns the exit status. The caller frees the reason. */
struct verdict verdict_of(struct task *task);

/* Whether --timeout ended a call of the library, which earns its exit status. */
bool timed_out(struct task *task, passdoku_status status);

/* Makes it undecided, if --timeout ended this call. */
void verdict_note_timeout(struct verdict *verdict, struct task *task, passdoku_status status);

/* Adds a line such as "none because ...". */
void say_verdict(struct buffer *text, struct verdict *verdict);

/* Starts a line of JSON with the verdict, and with the reason or else any grade. */
void open_verdict_json(struct task *task, struct verdict *verdict, const passdoku_grade *grade);

/* These add to the task's answer. Cells beyond the first `most` are only counted. */
void task_say_cells(struct task *task, const int *cells, int count, int most);
void task_say_grade(struct task *task, const passdoku_grade *grade);

struct box_hint {
    char text[120];
};

/*
 * For a puzzle with no solution or several: a remark to follow that, if other boxes than those
 * assumed give it one, and else nothing.
 */
struct box_hint box_hint(struct task *task);

/* Adds that to a reason. With no solution, it also doubts assumed boxes that are not square. */
void say_doubt_of_box(struct buffer *text, struct task *task, passdoku_verdict kind);

#endif
