#include "base/json.h"
#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"

static void answer(struct task *task, const void *json)
{
    struct verdict verdict = verdict_of(task);
    passdoku_grade grade = {0};
    if (verdict.kind == PASSDOKU_UNIQUE)
        verdict_note_timeout(&verdict, task,
                             passdoku_explain(task_context(task), &grade, task_puzzle(task),
                                              verdict.kind, NULL, NULL));
    if (grade.cells_left)
        task_earns(task, EXIT_UNDECIDED);

    if (*(const bool *)json) {
        open_verdict_json(task, &verdict, &grade);
        json_end_line(task->out);
    } else if (verdict.kind == PASSDOKU_UNIQUE) {
        task_say_grade(task, &grade);
        buffer_add_char(task->out, '\n');
    } else {
        say_verdict(task->out, &verdict);
    }
    buffer_free(&verdict.reason);
}

static void run(const struct call *call)
{
    const bool json = call_wants_json(call);
    batch_run(call, (struct batch_command){answer, &json, .slow = true});
}

const struct command grade_command = {
    .name = "grade",
    .operand = FILE_OPERANDS,
    .summary = "tell how hard puzzles are",
    .description =
        "Prints a line for each puzzle: a number on Sudoku Explainer's scale, the tier\n"
        "(easy, medium, hard, expert or extreme) and the hardest technique that it needs.\n"
        "A puzzle beyond all the techniques gets 9.0+, and the status is 3. One without\n"
        "a unique solution gets the reason instead, and the status is 1. Steps for\n"
        "cages, lines, dots and other constraints have our own numbers on that scale.\n",
    .examples = "  passdoku grade week.csv\n"
                "  passdoku generate --random --count 20 | passdoku grade\n"
                "  passdoku grade --format json --timeout 10 large.csv\n",
    .options =
        (const struct takes[]){TAKES_TEXT_OR_JSON, TAKES(TIMEOUT), TAKES_HINTS, TAKES_COMMON},
    .run = run,
};
