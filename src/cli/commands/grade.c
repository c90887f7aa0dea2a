#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "sudoku/explain/json.h"
#include "sudoku/explain/words.h"

static void write_object(struct buffer *out, struct ruling *ruling, const struct grade *grade)
{
    json_t *object = json_of_ruling(ruling);
    if (ruling->standing == UNIQUE)
        json_object_set_new(object, "grade", json_of_grade(grade));
    write_json_line(out, object);
    json_decref(object);
}

static void answer(struct task *task, const void *json)
{
    struct ruling ruling = rule_on(task);
    struct grade grade = {0};
    if (ruling.standing == UNIQUE) {
        const struct query query = task_query(task, 1);
        heed_status(&ruling, task, grade_puzzle(&grade, &query));
    }
    if (grade.cells_left)
        task_earns(task, EXIT_UNDECIDED);

    if (*(const bool *)json) {
        write_object(task->out, &ruling, &grade);
    } else if (ruling.standing == UNIQUE) {
        say_grade(task->out, &grade);
        buffer_add_char(task->out, '\n');
    } else {
        say_ruling(task->out, &ruling);
    }
    buffer_free(&ruling.reason);
}

static void run(const struct call *call)
{
    const bool json = call_wants_json(call);
    batch_run(call, (struct plan){answer, &json, .slow = true});
}

const struct command grade_command = {
    .name = "grade",
    .operand = FILE_OPERANDS,
    .summary = "tell how hard puzzles are",
    .description =
        "Prints a line for each puzzle: a number on Sudoku Explainer's scale, the tier\n"
        "(easy, medium, hard, expert or extreme) and the hardest technique that it needs.\n"
        "A puzzle beyond all the techniques gets 9.0+, and the status is 3. One without\n"
        "a unique solution gets the reason instead, and the status is 1.\n",
    .examples = "  passdoku grade week.csv\n"
                "  passdoku generate --random --count 20 | passdoku grade\n"
                "  passdoku grade --format json --timeout 10 large.csv\n",
    .options =
        (const struct takes[]){TAKES_TEXT_OR_JSON, TAKES(TIMEOUT), TAKES_HINTS, TAKES_COMMON},
    .run = run,
};
