/* What it costs to guess a passphrase, and whether the dig adds to that. */
#include "lab/guess.h"

#include "lab/english.h"

static struct word_list make_list(struct lab *lab, size_t count)
{
    struct word_list list = {POOL_NEW(lab->pool, const char *, count), .count = count};
    struct stream stream = lab_stream(lab, "planted", 0);
    const size_t planted = stream_below(&stream, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        list.words[i] = english_weak_passphrase(lab->pool, i);
    list.planted = list.words[planted];
    return list;
}

static void run(struct lab *lab, struct report *report)
{
    const struct word_list list = make_list(lab, report->samples);
    report_paragraph(
        report,
        "The claim is that guessing is too slow, because each guess needs a dig. The "
        "victim's passphrase, \"%s\", is planted in a made-up list of %zu. Argon2id "
        "has memory=%u KiB, passes=%u and lanes=%u. Times are from this machine, one guess "
        "after another, and differ from run to run.",
        list.planted, list.count, lab->kdf.memory_kib, lab->kdf.passes, lab->kdf.lanes);
    if (lab->design_given || lab->design.kind != STANDARD_MASKS)
        report_paragraph(report,
                         "The victim's file is in mask mode: this experiment takes no design.");
    guess_file(lab, report, &list);
    guess_table(lab, report, &list);
}

const struct experiment guess_experiment = {
    .name = "guess",
    .question = "Does the dig make guessing a passphrase slow?",
    .usual_samples = 40,
    .fewest_samples = 10,
    .most_samples = 10000,
    .run = run,
};
