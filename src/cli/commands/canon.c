#include <inttypes.h>
#include <stdio.h>

#include "cli/batch/batch.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/options/style.h"
#include "cli/sightings.h"

struct settings {
    bool original, repeats;
    passdoku_layout *layouts[MINLEX_SIDE + 1]; /* of the forms, by size */
    struct sightings *sightings;
};

static bool has_form(char flaw[FLAW_SIZE], const passdoku_puzzle *puzzle)
{
    const int n = puzzle->layout->symbols;
    if (puzzle->layout->variant)
        snprintf(flaw, FLAW_SIZE, "only a plain sudoku has a canonical form, and no variant");
    else if (n > MINLEX_SIDE)
        snprintf(flaw, FLAW_SIZE, "this is %dx%d, but canon stops at %dx%d; same takes any size", n,
                 n, MINLEX_SIDE, MINLEX_SIDE);
    else if (puzzle->marks)
        snprintf(flaw, FLAW_SIZE,
                 "pencil marks have no canonical form; convert --format line drops them");
    else if (puzzle_clashes(puzzle))
        snprintf(flaw, FLAW_SIZE, "its clues clash; passdoku check says where");
    else
        return true;
    return false;
}

static bool admits(char flaw[FLAW_SIZE], const struct task *task, const void *settings)
{
    (void)settings;
    return has_form(flaw, &task->entry.puzzle);
}

static void find_form(void *room, const passdoku_entry *entry)
{
    const passdoku_layout *layout = entry->puzzle.layout;
    struct sighting *sighting = room;
    *sighting = (struct sighting){.size = (uint8_t)layout->symbols};
    minlex(sighting->form, entry->puzzle.clues, layout->box);
}

static void find_any_form(void *room, const passdoku_entry *entry)
{
    char flaw[FLAW_SIZE];
    if (has_form(flaw, &entry->puzzle))
        find_form(room, entry);
    else
        *(struct sighting *)room = (struct sighting){0};
}

static void write_form(struct task *task, const struct settings *settings,
                       const struct sighting *sighting)
{
    task_write_image(task,
                     (passdoku_puzzle){settings->layouts[sighting->size], .clues = sighting->form});
}

/* Among forms, a line that could not be read must not pass for one. */
static void keep_place(struct task *task, const struct settings *settings)
{
    if (!settings->original)
        task->entry.source.size = 0;
    task_write(task, NULL);
}

/* It may be a repeat, but a collection must not lose it on suspicion. */
static void keep_formless(struct task *task)
{
    char flaw[FLAW_SIZE];
    has_form(flaw, &task->entry.puzzle);
    task_note(task, "kept without being compared: %s", flaw);
    task_earns(task, EXIT_TROUBLE);
    task_write(task, NULL);
}

static void answer_each(struct task *task, const void *settings)
{
    if (task->entry.error) {
        keep_place(task, settings);
        return;
    }
    struct sighting sighting;
    find_form(&sighting, &task->entry);
    write_form(task, settings, &sighting);
}

static void say_repeat(struct task *task, const struct sighting *earlier)
{
    const size_t start = task->out->size;
    buffer_printf(task->out, "%s, line %" PRIu64 " is the same as %s, line %" PRIu64, task->file,
                  task->entry.line, earlier->file, earlier->line);
    must_have_memory(!task->out->failed);
    make_printable((char *)buffer_string(task->out) + start);
    buffer_add_char(task->out, '\n');
}

static void answer_once(struct task *task, const void *user)
{
    const struct settings *settings = user;
    if (task->entry.error) {
        keep_place(task, settings);
        return;
    }
    struct sighting *sighting = task->room;
    if (!sighting->size) {
        keep_formless(task);
        return;
    }
    sighting->file = task->file;
    sighting->line = task->entry.line;
    const struct sighting *earlier = sightings_add(settings->sightings, sighting);
    if (earlier && settings->repeats)
        say_repeat(task, earlier);
    if (earlier || settings->repeats)
        return;
    if (settings->original)
        task_write(task, NULL);
    else
        write_form(task, settings, sighting);
}

static void run(const struct call *call)
{
    call_excludes(call, OPT_REPEATS,
                  (enum option[]){OPT_UNIQUE, OPT_ORIGINAL, OPT_FORMAT, OPT_END});
    if (given(call, OPT_ORIGINAL) && !given(call, OPT_UNIQUE))
        die(EXIT_TROUBLE, "--original says how to print what is no repeat; add --unique");
    if (given(call, OPT_REPEATS)) /* refuses an ending such as .json */
        call_format(call, (const enum format[]){FORMAT_TEXT, FORMAT_END});

    struct sightings sightings = {0};
    struct settings settings = {given(call, OPT_ORIGINAL), given(call, OPT_REPEATS),
                                .sightings = &sightings};
    for (int size = MIN_SYMBOLS; size <= MINLEX_SIDE; size++)
        if (is_grid_size(size)) {
            settings.layouts[size] = layout_new(box_squarest(size));
            must_have_memory(settings.layouts[size]);
        }

    struct plan plan = {answer_each,
                        &settings,
                        .notation = settings.original ? PASSDOKU_FORMAT_NONE : PASSDOKU_FORMAT_LINE,
                        .writes_puzzles = !settings.repeats,
                        .skips_errors = settings.repeats,
                        .admits = settings.original ? NULL : admits};
    if (given(call, OPT_UNIQUE) || settings.repeats) {
        plan.prepare = settings.original ? find_any_form : find_form;
        plan.room_size = sizeof(struct sighting);
        plan.answer = answer_once;
    }
    batch_run(call, plan);
}

const struct command canon_command = {
    .name = "canon",
    .operand = FILE_OPERANDS,
    .summary = "print canonical forms, or drop disguised repeats",
    .description = "Prints the minimal lexicographic form of each puzzle or full grid up to 9x9:\n"
                   "the least of all that it can be transformed into, with empty before 1. Two\n"
                   "puzzles are the same just if their forms are equal.\n",
    .examples = "  passdoku canon week.csv\n"
                "  passdoku canon --unique --original *.sdm -o all.sdm\n"
                "  passdoku canon --repeats old.sdm new.sdm\n",
    .options =
        (const struct takes[]){
            TAKES(UNIQUE),
            TAKES(ORIGINAL),
            TAKES(REPEATS),
            {OPT_FORMAT, .help = "line (default), grid, csv, json, sdk, ss, solo,\n"
                                 "link, opensudoku"},
            TAKES_PLAIN_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
