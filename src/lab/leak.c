/* What the flaws of masks cost a user: two attacks that see nothing but ciphertext. */
#include "lab/leak.h"

enum { MOST_TRIALS = 200 };

static void run(struct lab *lab, struct report *report)
{
    const size_t trials = MIN(report->samples, MOST_TRIALS);
    const passdoku_box box_of_copies = lab->box.rows ? lab->box : (passdoku_box){5, 5};
    leak_copies_check(lab, report, box_of_copies);
    leak_which(lab, report, trials);
    leak_copies(lab, report, box_of_copies, trials);
}

const struct experiment leak_experiment = {
    .name = "leak",
    .question = "What does ciphertext alone give away?",
    .usual_samples = 1023,
    .fewest_samples = 30,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
