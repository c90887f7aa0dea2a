#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/restyle.h"

static void answer(struct task *task, const void *settings)
{
    (void)settings;
    task_write(task, NULL);
}

static void run(const struct call *call)
{
    batch_run(call, (struct plan){answer, .writes_puzzles = true, .skips_errors = true});
}

const struct command convert_command = {
    .name = "convert",
    .operand = FILE_OPERANDS,
    .summary = "write puzzles in another format",
    .description = "Writes each puzzle in the format that --format or the ending of -o names, or\n"
                   "else tidily in its own. Titles, ids and comments are left out.\n",
    .examples = "  passdoku convert week.csv --format grid\n"
                "  passdoku convert *.sdk -o all.sdm\n"
                "  passdoku convert week.csv --symbols A-I\n",
    .options =
        (const struct takes[]){
            TAKES_PUZZLE_FORMAT,
            TAKES_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
