#include <ctype.h>

#include "base/bits.h"
#include "base/json.h"
#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"

struct settings {
    bool json, next;
};

struct explanation {
    struct task *task;
    const struct settings *settings;
    struct verdict verdict;
    passdoku_grade grade;
    int steps;
    struct buffer json_steps; /* they follow the grade, which is known last */
    int next_cell;            /* under --next, the first to be filled, or -1 */
};

static void write_step(const struct explanation *explanation, const passdoku_step *step)
{
    struct buffer *out = explanation->task->out;
    const char *name = passdoku_step_technique(step), *text;
    const int rating = passdoku_step_rating(step);
    must_have_memory(!passdoku_step_text(task_context(explanation->task), &text, step));
    if (!explanation->settings->next)
        buffer_printf(out, "%d. ", explanation->steps);
    buffer_printf(out, "%c%s (%d.%d): %s\n", toupper(*name), name + 1, rating / 10, rating % 10,
                  text);
}

static void keep_json_step(struct explanation *explanation, const passdoku_step *step)
{
    const char *json;
    must_have_memory(!passdoku_step_json(task_context(explanation->task), &json, step));
    json_put_name(&explanation->json_steps, NULL);
    buffer_add_text(&explanation->json_steps, json);
}

/* A hint that only strikes candidates leaves the grid as it is, so --next looks on to a cell. */
static bool take_step(void *user, const passdoku_step *step)
{
    struct explanation *explanation = user;
    const struct settings *settings = explanation->settings;
    const bool shown = ++explanation->steps == 1 || !settings->next;
    if (shown && settings->json)
        keep_json_step(explanation, step);
    else if (shown)
        write_step(explanation, step);
    if (settings->next)
        explanation->next_cell = passdoku_step_cell(step);
    return explanation->next_cell < 0;
}

static bool gave_hint(const struct explanation *explanation)
{
    return explanation->settings->next && explanation->steps;
}

static void say_where_it_leads(const struct explanation *explanation)
{
    struct buffer *out = explanation->task->out;
    if (explanation->next_cell < 0) {
        buffer_add_text(out, "This fills no cell, and no steps were found that lead on to one.\n");
    } else if (explanation->steps > 1) {
        buffer_add_text(out, "This fills no cell yet. The first to follow is ");
        task_say_cells(explanation->task, &explanation->next_cell, 1, 1);
        buffer_printf(out, ", in step %d; without --next you see the way there.\n",
                      explanation->steps);
    }
}

static void say_how_it_ends(const struct explanation *explanation)
{
    struct buffer *out = explanation->task->out;
    if (explanation->grade.cells_left) {
        buffer_printf(out,
                      "No technique applies, with %d cells left. It has one solution, which "
                      "passdoku solve finds by search.\n",
                      explanation->grade.cells_left);
    } else if (explanation->steps) {
        buffer_add_text(out, "Solved. Its grade is ");
        task_say_grade(explanation->task, &explanation->grade);
        buffer_add_text(out, ".\n");
    } else {
        buffer_add_text(out, "The grid is full and right, so nothing is left to explain.\n");
    }
}

static void close_text(struct explanation *explanation)
{
    static const char *const openings[] = {
        [PASSDOKU_MULTIPLE] = "It has multiple solutions, so no logic can finish it:",
        [PASSDOKU_NONE] = "It has no solution, because",
        [PASSDOKU_UNDECIDED] = "It is undecided, because",
    };
    struct verdict *verdict = &explanation->verdict;
    if (gave_hint(explanation))
        say_where_it_leads(explanation);
    if (verdict->kind != PASSDOKU_UNIQUE)
        buffer_printf(explanation->task->out, "%s %s.\n", openings[verdict->kind],
                      whole_string(&verdict->reason));
    else if (!gave_hint(explanation))
        say_how_it_ends(explanation);
}

static void close_json(struct explanation *explanation)
{
    struct buffer *out = explanation->task->out;
    open_verdict_json(explanation->task, &explanation->verdict,
                      gave_hint(explanation) ? NULL : &explanation->grade);
    if (explanation->next_cell >= 0)
        json_put_integer(out, "next_cell", explanation->next_cell);
    json_open(out, "steps", '[');
    buffer_add_text(out, whole_string(&explanation->json_steps));
    json_close(out, ']');
    json_end_line(out);
}

/* Lists the clues whose symbol is still a pencil mark of a cell that sees them. */
static int find_stale_marks(int *cells, const passdoku_puzzle *puzzle, const uint64_t *marks)
{
    bool stale[PASSDOKU_MAX_CELLS] = {0};
    int peers[PASSDOKU_MAX_SYMBOLS], count = 0;
    for (int region = 0, size; (size = passdoku_puzzle_region(puzzle, peers, region)); region++) {
        uint64_t marked = 0;
        for (int i = 0; i < size; i++)
            marked |= passdoku_puzzle_clue(puzzle, peers[i]) ? 0 : marks[peers[i]];
        for (int i = 0; i < size; i++) {
            const int clue = passdoku_puzzle_clue(puzzle, peers[i]);
            stale[peers[i]] |= clue && marked & bit(clue - 1);
        }
    }
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        if (stale[cell])
            cells[count++] = cell;
    return count;
}

/* The steps take these marks as struck, and would look false beside a grid that still has them. */
static void point_out_stale_marks(struct task *task)
{
    enum { MOST_NAMED = 6 };
    const uint64_t *marks = passdoku_puzzle_marks(task_puzzle(task));
    int cells[PASSDOKU_MAX_CELLS];
    const int count = marks ? find_stale_marks(cells, task_puzzle(task), marks) : 0;
    if (!count)
        return;
    buffer_add_text(task->out, "A cell with one symbol counts as filled. First strike that symbol "
                               "from the cells that see ");
    task_say_cells(task, cells, count, MOST_NAMED);
    buffer_add_text(task->out, count > 1 ? ", each in turn.\n" : ".\n");
}

static void take_steps(struct explanation *explanation)
{
    struct task *task = explanation->task;
    const passdoku_verdict known = explanation->verdict.kind;
    if (!explanation->settings->json)
        point_out_stale_marks(task);
    verdict_note_timeout(&explanation->verdict, task,
                         passdoku_explain(task_context(task), &explanation->grade,
                                          task_puzzle(task), known, take_step, explanation));
    if (known == PASSDOKU_UNIQUE && explanation->grade.cells_left && !gave_hint(explanation))
        task_earns(task, EXIT_UNDECIDED);
}

static void answer(struct task *task, const void *user)
{
    const struct settings *settings = user;
    struct explanation explanation = {task, settings, verdict_of(task), .next_cell = -1};
    const passdoku_verdict kind = explanation.verdict.kind;
    if (task->index && !settings->json)
        buffer_add_char(task->out, '\n');
    if (kind == PASSDOKU_UNIQUE || kind == PASSDOKU_MULTIPLE)
        take_steps(&explanation);
    (settings->json ? close_json : close_text)(&explanation);
    buffer_free(&explanation.verdict.reason);
    buffer_free(&explanation.json_steps);
}

static void run(const struct call *call)
{
    const struct settings settings = {call_wants_json(call), given(call, OPT_NEXT)};
    batch_run(call, (struct batch_command){answer, &settings, .slow = true});
}

const struct command explain_command = {
    .name = "explain",
    .operand = FILE_OPERANDS,
    .summary = "solve a puzzle step by step, or give a hint",
    .description =
        "Solves as a person would, the simplest step first, and prints a line for each.\n"
        "r4c7 is the cell in row 4 and column 7. It takes clues, a half-filled grid or\n"
        "pencil marks. Where no technique applies it says so, and the status is 3. For a\n"
        "puzzle without a unique solution it gives the reason, and the status is 1.\n"
        "Cages, lines, dots and other constraints have steps of their own.\n",
    .examples = "  passdoku explain monday.csv\n"
                "  passdoku explain --next stuck.txt\n"
                "  passdoku generate --random | passdoku explain --format json\n",
    .options =
        (const struct takes[]){
            TAKES(NEXT),
            {OPT_HINT, .refusal = "use --next"},
            TAKES_TEXT_OR_JSON,
            TAKES(TIMEOUT),
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
