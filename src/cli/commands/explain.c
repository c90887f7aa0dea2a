#include <ctype.h>

#include "cli/batch/batch.h"
#include "cli/batch/verdict.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "sudoku/explain/json.h"
#include "sudoku/explain/words.h"
#include "sudoku/grid/names.h"

struct settings {
    bool json, next;
};

struct lesson {
    struct task *task;
    const struct settings *settings;
    json_t *steps; /* NULL for text */
    int heard;
    int next_cell; /* under --next, the first to be filled */
    struct ruling ruling;
    struct grade grade;
};

static void write_step(const struct lesson *lesson, const struct sheet *sheet,
                       const struct deduction *step)
{
    struct buffer *out = lesson->task->out;
    const char *name = methods[step->technique].name;
    if (!lesson->settings->next)
        buffer_printf(out, "%d. ", lesson->heard);
    buffer_printf(out, "%c%s (", toupper(*name), name + 1);
    say_rating(out, step->rating);
    buffer_add_text(out, "): ");
    say_step(out, sheet, step, lesson->task->entry.puzzle.style.symbols);
    buffer_add_char(out, '\n');
}

/* A hint that only strikes candidates leaves the grid as it is, so --next looks on to a cell. */
static bool hear(void *user, const struct sheet *sheet, const struct deduction *step)
{
    struct lesson *lesson = user;
    const bool shown = ++lesson->heard == 1 || !lesson->settings->next;
    if (shown && lesson->steps)
        json_array_append_new(lesson->steps,
                              json_of_step(sheet, step, lesson->task->entry.puzzle.style.symbols));
    else if (shown)
        write_step(lesson, sheet, step);
    if (lesson->settings->next && step->places)
        lesson->next_cell = step->placement.cell;
    return lesson->next_cell == NO_CELL;
}

static bool gave_hint(const struct lesson *lesson)
{
    return lesson->settings->next && lesson->heard;
}

static void say_where_it_leads(const struct lesson *lesson)
{
    struct buffer *out = lesson->task->out;
    if (lesson->next_cell == NO_CELL) {
        buffer_add_text(out, "This fills no cell, and no steps were found that lead on to one.\n");
    } else if (lesson->heard > 1) {
        buffer_add_text(out, "This fills no cell yet. The first to follow is ");
        name_cell(out, lesson->task->entry.puzzle.layout, lesson->next_cell);
        buffer_printf(out, ", in step %d; without --next you see the way there.\n", lesson->heard);
    }
}

static void say_how_it_ends(const struct lesson *lesson)
{
    struct buffer *out = lesson->task->out;
    if (lesson->grade.cells_left) {
        buffer_printf(out,
                      "No technique applies, with %d cells left. It has one solution, which "
                      "passdoku solve finds by search.\n",
                      lesson->grade.cells_left);
    } else if (lesson->heard) {
        buffer_add_text(out, "Solved. Its grade is ");
        say_grade(out, &lesson->grade);
        buffer_add_text(out, ".\n");
    } else {
        buffer_add_text(out, "The grid is full and right, so nothing is left to explain.\n");
    }
}

static void close_text(struct lesson *lesson)
{
    static const char *const openings[] = {
        [MULTIPLE] = "It has multiple solutions, so no logic can finish it:",
        [NO_SOLUTION] = "It has no solution, because",
        [UNDECIDED] = "It is undecided, because",
    };
    if (gave_hint(lesson))
        say_where_it_leads(lesson);
    if (lesson->ruling.standing != UNIQUE)
        buffer_printf(lesson->task->out, "%s %s.\n", openings[lesson->ruling.standing],
                      whole_string(&lesson->ruling.reason));
    else if (!gave_hint(lesson))
        say_how_it_ends(lesson);
}

static void close_json(struct lesson *lesson)
{
    json_t *object = json_of_ruling(&lesson->ruling);
    if (lesson->ruling.standing == UNIQUE && !gave_hint(lesson))
        json_object_set_new(object, "grade", json_of_grade(&lesson->grade));
    if (lesson->next_cell != NO_CELL)
        json_object_set_new(object, "next_cell", json_integer(lesson->next_cell));
    json_object_set_new(object, "steps", lesson->steps);
    write_json_line(lesson->task->out, object);
    json_decref(object);
}

static bool is_marked_in_sight(const passdoku_puzzle *puzzle, int cell)
{
    const struct list regions = puzzle->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++) {
        const struct list peers = puzzle->layout->cells_in[regions.items[i]];
        for (int j = 0; j < peers.count; j++)
            if (!puzzle->clues[peers.items[j]] &&
                puzzle->marks[peers.items[j]] & bit(puzzle->clues[cell] - 1))
                return true;
    }
    return false;
}

/* The steps take these marks as struck, and would look false beside a grid that still has them. */
static void point_out_stale_marks(struct task *task)
{
    enum { MOST_NAMED = 6 };
    const passdoku_puzzle *puzzle = &task->entry.puzzle;
    uint16_t items[MAX_CELLS];
    struct list cells = {items, 0};
    for (int cell = 0; puzzle->marks && cell < puzzle->layout->cells; cell++)
        if (puzzle->clues[cell] && is_marked_in_sight(puzzle, cell))
            items[cells.count++] = (uint16_t)cell;
    if (!cells.count)
        return;
    buffer_add_text(task->out, "A cell with one symbol counts as filled. First strike that symbol "
                               "from the cells that see ");
    name_cells(task->out, puzzle->layout, cells, MOST_NAMED);
    buffer_add_text(task->out, cells.count > 1 ? ", each in turn.\n" : ".\n");
}

static void take_steps(struct lesson *lesson)
{
    const bool unique = lesson->ruling.standing == UNIQUE;
    const struct query query = task_query(lesson->task, 1);
    if (!lesson->steps)
        point_out_stale_marks(lesson->task);
    heed_status(&lesson->ruling, lesson->task,
                explain(&lesson->grade, &query, unique, (struct listener){hear, lesson}));
    if (unique && lesson->grade.cells_left && !gave_hint(lesson))
        task_earns(lesson->task, EXIT_UNDECIDED);
}

static void answer(struct task *task, const void *user)
{
    const struct settings *settings = user;
    struct lesson lesson = {task, settings, settings->json ? json_array() : NULL,
                            .next_cell = NO_CELL, .ruling = rule_on(task)};
    if (task->index && !settings->json)
        buffer_add_char(task->out, '\n');
    if (lesson.ruling.standing == UNIQUE || lesson.ruling.standing == MULTIPLE)
        take_steps(&lesson);
    (settings->json ? close_json : close_text)(&lesson);
    buffer_free(&lesson.ruling.reason);
}

static void run(const struct call *call)
{
    const struct settings settings = {call_wants_json(call), given(call, OPT_NEXT)};
    batch_run(call, (struct plan){answer, &settings, .slow = true});
}

const struct command explain_command = {
    .name = "explain",
    .operand = FILE_OPERANDS,
    .summary = "solve a puzzle step by step, or give a hint",
    .description =
        "Solves as a person would, the simplest step first, and prints a line for each.\n"
        "r4c7 is the cell in row 4 and column 7. It takes clues, a half-filled grid or\n"
        "pencil marks. Where no technique applies it says so, and the status is 3. For a\n"
        "puzzle without a unique solution it gives the reason, and the status is 1.\n",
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
