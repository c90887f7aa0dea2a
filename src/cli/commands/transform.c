#include <inttypes.h>
#include <stdio.h>

#include "cli/batch/batch.h"
#include "cli/commands.h"
#include "cli/compose.h"
#include "cli/options/key.h"
#include "cli/options/style.h"

struct settings {
    struct transform_steps steps;
    uint64_t first; /* the number of the first puzzle's disguise */
};

static bool admits(char flaw[FLAW_SIZE], const struct task *task, const void *user)
{
    const struct settings *settings = user;
    if (task->index > UINT64_MAX - settings->first) {
        snprintf(flaw, FLAW_SIZE, "its disguise would be past the last number, %" PRIu64,
                 UINT64_MAX);
        return false;
    }
    struct transform_steps steps = settings->steps;
    steps.key = NULL; /* no disguise changes what fits */
    return compose_steps(flaw, &(struct transformation){0}, &steps, &task->entry, 0);
}

static void answer(struct task *task, const void *user)
{
    const struct settings *settings = user;
    const passdoku_puzzle puzzle = task->entry.puzzle;
    struct transformation transformation;
    char flaw[FLAW_SIZE];
    compose_steps(flaw, &transformation, &settings->steps, &task->entry,
                  settings->first + task->index);

    passdoku_context context;
    passdoku_layout *image;
    must(&context, transformed_layout(&context, &image, &transformation, puzzle.layout), NULL);
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
    task_write_image(task, transformed_puzzle(cells, marks, &transformation, puzzle, image));
    passdoku_layout_free(image);
}

static void refuse_idle_options(const struct call *call)
{
    for (const struct takes *takes = (const struct takes[]){TAKES(NUMBER), TAKES_KEY, TAKES(END)};
         takes->option; takes++)
        if (given(call, takes->option))
            die(EXIT_TROUBLE, "--%s chooses a disguise; add --shuffle",
                option_texts[takes->option].name);
}

static void run(const struct call *call)
{
    if (!given(call, OPT_SHUFFLE))
        refuse_idle_options(call);
    struct settings settings = {call_transform_steps(call),
                                call_number(call, OPT_NUMBER, 1, UINT64_MAX)};
    if (!settings.steps.count)
        die(EXIT_TROUBLE, "transform needs a step, such as --rotate 90 or --shuffle; see passdoku "
                          "transform --help");
    struct plan plan = {answer, &settings, .writes_puzzles = true, .skips_errors = true,
                        .admits = admits};
    if (given(call, OPT_SHUFFLE)) {
        check_key_options(call);
        plan.key = &settings.steps.key;
    }
    batch_run(call, plan);
}

const struct command transform_command = {
    .name = "transform",
    .operand = FILE_OPERANDS,
    .summary = "relabel, turn, mirror or shuffle puzzles",
    .description = "Takes the steps in the order given, each as often as it is given, and prints\n"
                   "each puzzle in the format that it came in. No step changes a puzzle's tier.\n"
                   "One that would break the boxes is refused. Titles and ids are kept as by\n"
                   "convert, but no recipe, since it would make another puzzle.\n",
    .examples = "  passdoku transform week.csv --rotate 90 --relabel 987654321\n"
                "  passdoku transform week.csv --swap-rows 1,3 --swap-bands 2,3\n"
                "  passdoku transform week.csv --shuffle --random -o disguised.csv\n",
    .options =
        (const struct takes[]){
            TAKES(RELABEL),
            TAKES(ROTATE),
            TAKES(MIRROR),
            TAKES(FLIP),
            TAKES(TRANSPOSE),
            TAKES(SWAP_ROWS),
            TAKES(SWAP_COLUMNS),
            TAKES(SWAP_BANDS),
            TAKES(SWAP_STACKS),
            TAKES(ROWS),
            TAKES(COLUMNS),
            TAKES(SHUFFLE),
            {OPT_NUMBER, .help = "which disguise the first puzzle gets (default 1)"},
            TAKES_KEY,
            TAKES_PUZZLE_FORMAT,
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
