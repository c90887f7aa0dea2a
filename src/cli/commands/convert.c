#include <string.h>

#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"

struct solutions {
    passdoku_status status;
    uint64_t count; /* up to 2 */
    size_t cells;
    uint8_t last[PASSDOKU_MAX_CELLS];
};

static bool keep(void *user, const uint8_t *solution)
{
    struct solutions *solutions = user;
    memcpy(solutions->last, solution, solutions->cells);
    return true;
}

/* Unless the grid is small, or techniques alone finish it, a search may never end. */
static bool is_quick_to_solve(struct task *task)
{
    const passdoku_layout *layout = passdoku_puzzle_layout(task_puzzle(task));
    if (passdoku_layout_size(layout) <= (passdoku_layout_is_plain(layout) ? 16 : 9) &&
        passdoku_layout_extent(layout).layers == 1)
        return true;
    bool suffice;
    const passdoku_status status =
        passdoku_techniques_suffice(task_context(task), &suffice, task_puzzle(task));
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    return suffice;
}

static void note_no_answer(struct task *task, const struct solutions *solutions)
{
    if (timed_out(task, solutions->status)) {
        task_note(task, "undecided after %g s, so it gets no answer", task->timeout);
        return;
    }
    task_note(task, "it has %s, so it gets no answer; check says why%s",
              solutions->count ? "multiple solutions" : "no solution", box_hint(task).text);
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
    const passdoku_puzzle *puzzle = task_puzzle(task);
    struct solutions solutions = {.cells = (size_t)passdoku_puzzle_cells(puzzle)};
    if (answered || is_quick_to_solve(task))
        solutions.status = passdoku_list_solutions(task_context(task), &solutions.count, puzzle, 2,
                                                   keep, &solutions);
    must_have_memory(solutions.status != PASSDOKU_NO_MEMORY);
    const bool unique = !solutions.status && solutions.count == 1;
    if (unique)
        find_tier(task);
    if (answered && !unique)
        note_no_answer(task, &solutions);
    task_write(task, answered && unique ? solutions.last : NULL);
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
        "grid and json, and in pictures. The other formats are left bare.\n",
    .examples = "  passdoku convert week.csv --format grid\n"
                "  passdoku convert *.sdk -o all.sdm\n"
                "  passdoku convert week.csv --per-page 2 --solutions -o week.pdf\n"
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
