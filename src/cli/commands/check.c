#include <inttypes.h>

#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "sudoku/grid/names.h"

enum { DEFAULT_LIMIT = 1000000 };

struct settings {
    bool count, minimal, limit_given;
    uint64_t limit;
};

static void say_undecided(struct task *task, passdoku_status status, const char *known)
{
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    buffer_printf(task->out, "undecided after %g s: %s", task->timeout, known);
    task_earns(task, EXIT_UNDECIDED);
}

static void say_unique(struct task *task)
{
    const int clues = passdoku_puzzle_clue_count(&task->entry.puzzle);
    if (clues == task->entry.puzzle.layout->cells) {
        buffer_printf(task->out, "unique because it is full, and no %s repeats",
                      task->entry.puzzle.layout->variant ? "region" : "row, column or box");
        return;
    }
    buffer_add_text(task->out, "unique with ");
    buffer_add_number(task->out, (uint64_t)clues);
    buffer_add_text(task->out, " clues");
}

static void say_spare_clues(struct task *task)
{
    uint16_t items[MAX_CELLS];
    struct list spare = {items, 0};
    const struct query query = task_query(task, 1);
    const passdoku_status status = find_spare_clues(&spare, &query);
    if (status)
        say_undecided(task, status, "it has one solution, but not all clues were tried");
    else
        say_unique(task);
    if (spare.count) {
        buffer_add_text(task->out, "; any one of these could go: ");
        name_cells(task->out, query.puzzle.layout, spare, MAX_CELLS);
    } else if (!status) {
        buffer_add_text(task->out, "; it is minimal");
    }
}

static void say_count(struct task *task, const struct settings *settings, uint64_t count)
{
    buffer_add_number(task->out, MIN(count, settings->limit));
    char hint[BOX_HINT_SIZE];
    if (count != 1)
        task_earns(task, EXIT_NO);
    if (count != 1 && *task_box_hint(hint, task))
        task_note(task, "it has %s%s", count ? "multiple solutions" : "no solution", hint);
    if (count == settings->limit && !settings->limit_given)
        task_note(task, "counting stopped at %" PRIu64 "; --limit goes further", count);
}

static void say_why_not(struct task *task, struct ruling ruling)
{
    say_ruling(task->out, &ruling);
    buffer_free(&ruling.reason);
}

static void answer(struct task *task, const void *user)
{
    const struct settings *settings = user;
    if (task->entry.error) {
        say_why_not(task, rule_on(task));
        return;
    }
    const struct query query = task_query(task, MAX(settings->limit, 2));
    struct verdict verdict;
    judge(&verdict, &query);
    if (verdict.status) {
        say_undecided(task, verdict.status, "solutions found so far: ");
        buffer_add_number(task->out, verdict.count);
    } else if (settings->count) {
        say_count(task, settings, verdict.count);
    } else if (verdict.count != 1) {
        say_why_not(task, rule_by(task, &verdict));
        return;
    } else {
        (settings->minimal ? say_spare_clues : say_unique)(task);
    }
    buffer_add_char(task->out, '\n');
}

static void run(const struct call *call)
{
    call_excludes(call, OPT_COUNT_SOLUTIONS, (enum option[]){OPT_MINIMAL, OPT_END});
    const bool count = given(call, OPT_COUNT_SOLUTIONS);
    if (given(call, OPT_LIMIT) && !count)
        die(EXIT_TROUBLE, "--limit says how far to count; add --count");
    const struct settings settings = {
        .count = count,
        .minimal = given(call, OPT_MINIMAL),
        .limit_given = given(call, OPT_LIMIT),
        .limit = call_number(call, OPT_LIMIT, count ? DEFAULT_LIMIT : 2, UINT64_MAX),
    };
    warn_of_ending(call, FORMAT_TEXT);
    batch_run(call, (struct plan){answer, &settings, .slow = count || settings.minimal});
}

const struct command check_command = {
    .name = "check",
    .operand = FILE_OPERANDS,
    .summary = "tell whether puzzles have one solution, and why not",
    .description =
        "Prints a line for each puzzle or full grid. It starts with unique, multiple,\n"
        "none or undecided, and then says why. The status is 0 only if all are unique.\n",
    .examples = "  passdoku check week.csv\n"
                "  passdoku check --count --limit 100 drafts.txt\n"
                "  passdoku generate --random | passdoku check --minimal\n",
    .options =
        (const struct takes[]){
            TAKES(COUNT_SOLUTIONS),
            {OPT_LIMIT, .help = "count up to N solutions (default 1000000)"},
            TAKES(MINIMAL),
            {OPT_ALL, .refusal = "solve --all lists the solutions, and --count counts them"},
            TAKES(TIMEOUT),
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
