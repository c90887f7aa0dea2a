#include "lab/experiment.h"

#include "cipher/keystream.h"

struct report experiment_run(const struct experiment *experiment, struct lab *lab)
{
    struct report report = {
        .pool = lab->pool,
        .experiment = experiment->name,
        .question = experiment->question,
        .box = cipher_box(lab->box.rows, lab->box.columns),
        .design = experiment->takes_design ? &lab->design : NULL,
        .samples = lab->samples ? lab->samples : experiment->usual_samples,
        .enough_samples = true,
    };
    passdoku_key_check(report.key_check, lab->key);
    experiment->run(lab, &report);
    if (report.samples < experiment->fewest_samples)
        report_too_few(&report, "samples", report.samples, experiment->fewest_samples);
    return report;
}
