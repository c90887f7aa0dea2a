/* The experiments, one file each. */
#ifndef LAB_EXPERIMENT_H
#define LAB_EXPERIMENT_H

#include "lab/lab.h"
#include "lab/report/report.h"

#define CONTROL_NAME "ChaCha20 (control)"

struct experiment {
    const char *name, *question;
    size_t usual_samples, fewest_samples /* for a verdict */, most_samples;
    bool takes_design;

    /* The report comes with its box and samples, and gets its items and verdict. */
    void (*run)(struct lab *lab, struct report *report);
};

extern const struct experiment judge_experiment, density_experiment, stats_experiment,
    distinguish_experiment, leak_experiment, reuse_experiment, avalanche_experiment,
    guess_experiment, image_experiment;

/* What `density` measures instead if the lab has variants. */
extern const struct experiment savings_experiment;

/* The report lives in the lab's pool. */
struct report experiment_run(const struct experiment *experiment, struct lab *lab);

#endif
