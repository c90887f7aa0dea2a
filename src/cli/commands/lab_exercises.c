#include "cli/commands.h"
#include "cli/io/folder.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "lab/exercises/exercises.h"

static passdoku_box call_large_box(const struct call *call)
{
    const passdoku_box box = call_box(call, PASSDOKU_CIPHER_BOX);
    if (box.rows * box.columns < EXERCISES_MIN_SIZE)
        die(EXIT_TROUBLE,
            "exercises need a size of at least %d; in smaller grids, wrong answers fit too",
            EXERCISES_MIN_SIZE);
    return box;
}

/* The answers of a mistyped passphrase could never be made again, so a prompt asks twice. */
static const uint8_t *confirmed_key(const struct call *call)
{
    if (!key_is_given(call))
        secret_passphrase(call, true);
    return secret_key(call);
}

static const char *path_of(const struct call *call, struct pool *pool,
                           const struct exercise_file *file)
{
    return pool_printf(pool, "%s/%s", call->values[OPT_OUTPUT], file->name);
}

/* Answers that were not asked for would be handed out with the rest, or be taken for this set's. */
static void check_left_answers(const char *path, struct span answers)
{
    const enum file_state state = file_compare(path, answers);
    if (state == FILE_DIFFERS)
        die(EXIT_TROUBLE,
            "%s: does not belong to this set; remove it, or replace it with --solutions --force",
            path);
    if (state == FILE_SAME)
        say("warning: %s is still there from an earlier run; do not hand it out", path);
}

/* No file is written unless all may be. */
static void write_folder(const struct call *call, struct pool *pool, const struct exercises *set)
{
    const char *answers = path_of(call, pool, &set->answers);
    if (given(call, OPT_SOLUTIONS))
        folder_check_file(call, answers, set->answers.content);
    else
        check_left_answers(answers, set->answers.content);
    for (const struct exercise_file *file = set->files; file; file = file->next)
        folder_check_file(call, path_of(call, pool, file), file->content);

    folder_make(call->values[OPT_OUTPUT]);
    if (given(call, OPT_SOLUTIONS))
        folder_write_file(call, answers, set->answers.content, OUT_PRIVATE);
    for (const struct exercise_file *file = set->files; file; file = file->next)
        folder_write_file(call, path_of(call, pool, file), file->content, 0);
}

static void run(const struct call *call)
{
    const uint64_t number = call_number(call, OPT_NUMBER, 1, UINT64_MAX);
    const passdoku_box box = call_large_box(call);
    folder_check_name(call, call->values[OPT_OUTPUT]);
    check_key_options(call);

    struct pool pool = {.exhausted = die_of_no_memory};
    struct lab lab = {
        .context = call->context,
        .pool = &pool,
        .key = confirmed_key(call),
        .box = box,
        .fail = must,
        .start_progress = progress_start,
        .update_progress = progress_update,
    };
    const struct exercises set = exercises_make(&lab, number);
    write_folder(call, &pool, &set);
    lab_close(&lab);
    pool_empty(&pool);
}

const struct command lab_exercises_command = {
    .name = "lab exercises",
    .summary = "write six graded challenges for a student",
    .description =
        "Writes six challenges on the EXPERIMENTAL toy cipher into a folder: the files to\n"
        "attack, and exercises.md with the questions and hints. Each has one answer,\n"
        "which lab judge, lab crack and decrypt find without a key.\n"
        "\n"
        "Give each student another --number. A passphrase, size and number always give\n"
        "the same files, so the answers can be made later. Whoever guesses the passphrase\n"
        "can make them too, so choose a strong one.\n",
    .examples = "  passdoku lab exercises -o student-1\n"
                "  passdoku lab exercises --number 2 --size 25 --solutions -o marking-2\n",
    .options =
        (const struct takes[]){
            {OPT_NUMBER, .help = "which set of challenges (default 1)"},
            {OPT_SOLUTIONS, .help = "add ANSWERS.md, which only you can read"},
            {OPT_SIZE, .help = "N symbols, 16 to 64, in the squarest box (default 49)"},
            TAKES(BOX),
            TAKES_KEY,
            TAKES(JOBS),
            {OPT_OUTPUT, .help = "the folder to write them into"},
            {OPT_FORCE, .help = "replace files there that differ"},
            TAKES(HELP),
            TAKES(END),
        },
    .run = run,
};
