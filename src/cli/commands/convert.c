#include "cli/batch/batch.h"
#include "cli/commands.h"
#include "cli/options/style.h"
#include "sudoku/explain/explain.h"
#include "sudoku/solve/verdict.h"

/* In others, a search may never end. */
static bool is_small(const passdoku_layout *layout)
{
    return layout->symbols <= (layout->plain ? 16 : 9) && layout->layers == 1;
}

static bool rules_finish(struct task *task)
{
    struct query query = task_query(task, 1);
    if (puzzle_clashes(&query.puzzle))
        return false;
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, &query.puzzle);
    advise_by_tiers(&query, candidates);
    must_have_memory(query.status != PASSDOKU_NO_MEMORY);
    for (int cell = 0; cell < query.puzzle.layout->cells; cell++)
        if (count_bits(candidates[cell]) != 1)
            return false;
    return true;
}

static void note_no_answer(struct task *task, const struct verdict *verdict)
{
    if (verdict->status)
        task_note(task, "undecided after %g s, so it gets no answer", task->timeout);
    else
        task_note(task, "it has %s, so it gets no answer; check says why%s",
                  verdict->count ? "multiple solutions" : "no solution",
                  task_box_hint((char[BOX_HINT_SIZE]){0}, task));
    task_earns(task, verdict->status ? EXIT_UNDECIDED : EXIT_NO);
}

/* If the time runs out, the caption does without. */
static void find_tier(struct task *task, const struct query *query)
{
    struct grade grade;
    const passdoku_status status = grade_puzzle(&grade, query);
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    if (!status && grade.steps)
        task->tier = grade.tier;
}

/* Only a puzzle with one solution has a tier for its caption, and an answer. */
static void draw(struct task *task, bool answered)
{
    struct verdict verdict = {0};
    const struct query query = task_query(task, 2);
    if (answered || is_small(query.puzzle.layout) || rules_finish(task))
        judge(&verdict, &query);
    must_have_memory(verdict.status != PASSDOKU_NO_MEMORY);
    const bool unique = !verdict.status && verdict.count == 1;
    if (unique)
        find_tier(task, &query);
    if (answered && !unique)
        note_no_answer(task, &verdict);
    task_write(task, answered && unique ? verdict.solutions[0] : NULL);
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
    batch_run(call, (struct plan){answer, &answered, .writes_puzzles = true, .draws = true,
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
            TAKES_DESIGN,
            TAKES(SOLUTIONS),
            TAKES(TIMEOUT),
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
