#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"

/* Unless the grid is small, or techniques alone finish it, a search may never end. */
static bool is_quick_to_solve(struct task *task)
{
    const passdoku_layout *layout = passdoku_puzzle_layout(task_puzzle(task));
    const bool plain =
        passdoku_layout_is_plain(layout) && !passdoku_puzzle_has_constraints(task_puzzle(task));
    if (passdoku_layout_size(layout) <= (plain ? 16 : 9) &&
        passdoku_layout_extent(layout).layers == 1)
        return true;
    bool suffice;
    const passdoku_status status =
        passdoku_techniques_suffice(task_context(task), &suffice, task_puzzle(task));
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    return suffice;
}

static void note_no_answer(struct task *task, passdoku_status status, passdoku_verdict verdict)
{
    if (timed_out(task, status)) {
        task_note(task, "undecided after %g s, so it gets no answer", task->timeout);
        return;
    }
    task_note(task, "it has %s, so it gets no answer; check says why%s",
              verdict == PASSDOKU_MULTIPLE ? "multiple solutions" : "no solution",
              box_hint(task).text);
    task_earns(task, EXIT_NO);
}

/* If the time runs out, the caption does without. */
static void find_tier(struct task *task)
{
    passdoku_grade grade;
    const passdoku_status status = passdoku_explain(task_context(task), &grade, task_puzzle(task),
                                                    PASSDOKU_UNIQUE, NULL, NULL);
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    if (!status && grade.steps)
        task->tier = grade.tier;
}

/* Only a puzzle with one solution has a tier for its caption, and an answer. */
static void draw(struct task *task, bool answered)
{
    passdoku_diagnosis found = {.verdict = PASSDOKU_UNDECIDED};
    passdoku_status status = PASSDOKU_OK;
    if (answered || is_quick_to_solve(task))
        status = passdoku_diagnose(task_context(task), &found, task_puzzle(task));
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    const bool unique = found.verdict == PASSDOKU_UNIQUE;
    if (unique)
        find_tier(task);
    if (answered && !unique)
        note_no_answer(task, status, found.verdict);
    task_write(task, answered && unique ? found.solution : NULL);
}

static void answer(struct task *task, const void *answered)
{
    if (task_is_drawn(task))
        draw(task, *(const bool *)answered);
    else
        task_write(task, NULL);
}

static void run(const struct call *call)
{
    const bool answered = given(call, OPT_SOLUTIONS);
    batch_run(call, (struct batch_command){answer, &answered, .writes_puzzles = true, .draws = true,
                                           .skips_errors = true});
}

const struct command convert_command = {
    .name = "convert",
    .operand = FILE_OPERANDS,
    .summary = "write puzzles in another format",
    .description =
        "Writes each puzzle in the format that --format or the ending of -o names, or\n"
        "else tidily in its own. Titles, ids and recipes are kept in its own format, in\n"
        "grid and json, and in pictures; titles in fpuzzles and sudokupad too. The other\n"
        "formats are left bare. One that cannot hold a puzzle's constraints refuses it.\n",
    .examples = "  passdoku convert week.csv --format grid\n"
                "  passdoku convert *.sdk -o all.sdm\n"
                "  passdoku convert week.csv --per-page 2 --solutions -o week.pdf\n"
                "  passdoku convert killer.json --format sudokupad\n"
                "  passdoku convert week.csv --symbols A-I\n",
    .options =
        (const struct takes[]){
            TAKES_ANY_FORMAT,
            TAKES_BOOK_OPTIONS,
            TAKES(SOLUTIONS),
            TAKES(TIMEOUT),
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
