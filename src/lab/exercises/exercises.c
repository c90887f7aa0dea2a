#include "lab/exercises/exercises.h"

#include <inttypes.h>

#include "base/context.h"
#include "lab/exercises/challenge.h"
#include "lab/report/report.h"

enum { MAX_ATTEMPTS = 1000 };

/* A challenge's number is in the names of its files too. */
static const struct challenge *const challenges[] = {
    &which_stream_challenge, &which_message_challenge,   &byte_run_challenge,
    &pin_challenge,          &weak_passphrase_challenge, &form_letter_challenge,
};

static struct attempt draw(struct lab *lab, uint64_t number, size_t index,
                           const struct exercise_file *files)
{
    struct stream *stream = POOL_NEW(lab->pool, struct stream, 1);
    stream_start(stream, lab->key,
                 pool_printf(lab->pool,
                             "passdoku/1 lab use=exercise box=%dx%d number=%" PRIu64
                             " challenge=%zu",
                             lab->box.rows, lab->box.columns, number, index + 1));
    for (int attempts = 1;; attempts++) {
        struct attempt attempt = {lab, stream, .files = files};
        if (challenges[index]->draw(&attempt))
            return attempt;
        if (attempts == MAX_ATTEMPTS)
            lab_must(lab, FAIL(lab->context, PASSDOKU_NOT_FOUND,
                               "challenge %zu has several answers each time; try a squarer box",
                               index + 1));
    }
}

static void add_head(struct buffer *text, const struct lab *lab, const char *title, uint64_t number)
{
    char check[PASSDOKU_KEY_CHECK_SIZE];
    passdoku_key_check(check, lab->key);
    const int size = box_symbols(lab->box);
    buffer_printf(text,
                  "**" REPORT_NOTICE "**\n\n"
                  "# %s, set %" PRIu64 "\n\n"
                  "Sudokus of %dx%d (`--box %dx%d`), key check %s.\n\n",
                  title, number, size, size, lab->box.rows, lab->box.columns, check);
}

static struct span handout(struct lab *lab, uint64_t number)
{
    struct buffer text = {0};
    add_head(&text, lab, "Breaking a sudoku cipher", number);
    buffer_printf(
        &text,
        "A sudoku is made from a full grid by erasing cells. Its **mask** has one bit for\n"
        "each cell: 1 if it was kept, 0 if it was erased. The cipher makes sudokus from a\n"
        "passphrase, and XORs each **block** of %d bits of a message with a new mask.\n"
        "Blocks count from 1. That is `mask` mode. The modes `whitened` and `hashed` put\n"
        "masks through a hash first.\n"
        "\n"
        "You need the `passdoku` command, and no key. Each of its commands has `--help`,\n"
        "as in `passdoku lab crack --help`. Each challenge has one right answer, drawn\n"
        "afresh for each set. Note down the commands that find yours.\n",
        box_grid_cells(lab->box));
    for (size_t i = 0; i < COUNT(challenges); i++) {
        const struct challenge *challenge = challenges[i];
        buffer_printf(&text,
                      "\n## %zu. %s (%s)\n\n%s\n\n"
                      "**Files:** %s\n\n**Question:** %s\n\n**Hint:** %s\n\n**Lesson:** %s\n",
                      i + 1, challenge->title, challenge->grade, challenge->story, challenge->files,
                      challenge->question, challenge->hint, challenge->lesson);
    }
    return pool_take(lab->pool, &text);
}

static struct span answers(struct lab *lab, uint64_t number, const struct attempt *drawn)
{
    struct buffer text = {0};
    add_head(&text, lab, "Answers", number);
    buffer_add_text(&text, "**Do not hand out this file.** Run the commands in its folder.\n");
    for (size_t i = 0; i < COUNT(challenges); i++)
        buffer_printf(&text, "\n## %zu. %s\n\n**Answer:** %s\n\n%s", i + 1, challenges[i]->title,
                      drawn[i].answer, drawn[i].commands);
    return pool_take(lab->pool, &text);
}

static void ignore_start(uint64_t total, const char *unit)
{
    (void)total, (void)unit;
}

static void ignore_update(uint64_t done)
{
    (void)done;
}

struct exercises exercises_make(struct lab *lab, uint64_t number)
{
    /* The attacks would each start a bar of their own, and end before it shows. */
    struct lab quiet = *lab;
    quiet.start_progress = ignore_start;
    quiet.update_progress = ignore_update;

    struct attempt drawn[COUNT(challenges)];
    const struct exercise_file *files = NULL;
    lab->start_progress(COUNT(challenges), "challenges");
    for (size_t i = 0; i < COUNT(challenges); i++) {
        drawn[i] = draw(&quiet, number, i, files);
        files = drawn[i].files;
        lab->update_progress(i + 1);
    }
    lab->caches = quiet.caches;

    struct exercise_file *first = POOL_NEW(lab->pool, struct exercise_file, 1);
    *first = (struct exercise_file){"exercises.md", handout(lab, number), files};
    return (struct exercises){first, {"ANSWERS.md", .content = answers(lab, number, drawn)}};
}
