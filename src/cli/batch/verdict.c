#include "cli/batch/verdict.h"

#include <inttypes.h>

#include "sudoku/solve/reason.h"

static const char *const verdicts[] = {[UNIQUE] = "unique",
                                       [MULTIPLE] = "multiple",
                                       [NO_SOLUTION] = "none",
                                       [UNDECIDED] = "undecided"};

struct ruling rule_on(struct task *task)
{
    if (task->entry.error) {
        struct ruling ruling = {.standing = UNDECIDED};
        buffer_printf(&ruling.reason, "line %" PRIu64 " cannot be read", task->entry.line);
        return ruling;
    }
    const struct query query = task_query(task, 2);
    struct verdict verdict;
    judge(&verdict, &query);
    return rule_by(task, &verdict);
}

struct ruling rule_by(struct task *task, const struct verdict *verdict)
{
    struct ruling ruling = {.standing = UNDECIDED};
    if (verdict->status) {
        heed_status(&ruling, task, verdict->status);
    } else if (verdict->count == 1) {
        ruling.standing = UNIQUE;
    } else if (verdict->count == 0) {
        ruling.standing = NO_SOLUTION;
        task_why_none(&ruling.reason, task);
        task_earns(task, EXIT_NO);
    } else {
        ruling.standing = MULTIPLE;
        say_why_multiple(&ruling.reason, &task->entry.puzzle, task->entry.puzzle.style.symbols,
                         verdict);
        buffer_add_text(&ruling.reason, task_box_hint((char[BOX_HINT_SIZE]){0}, task));
        task_earns(task, EXIT_NO);
    }
    return ruling;
}

void heed_status(struct ruling *ruling, struct task *task, passdoku_status status)
{
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    if (!status)
        return;
    ruling->reason.size = 0;
    buffer_printf(&ruling->reason, "the time ran out after %g s", task->timeout);
    if (ruling->standing != UNDECIDED)
        buffer_printf(&ruling->reason, "; it has %s",
                      ruling->standing == UNIQUE ? "one solution" : "multiple solutions");
    ruling->standing = UNDECIDED;
    task_earns(task, EXIT_UNDECIDED);
}

void say_ruling(struct buffer *text, struct ruling *ruling)
{
    buffer_printf(text, "%s because %s\n", verdicts[ruling->standing],
                  whole_string(&ruling->reason));
}

json_t *json_of_ruling(struct ruling *ruling)
{
    return json_pack("{ss ss*}", "verdict", verdicts[ruling->standing], "reason",
                     ruling->standing == UNIQUE ? NULL : whole_string(&ruling->reason));
}
