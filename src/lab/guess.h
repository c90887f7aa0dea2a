/* The parts of the guess experiment. Each adds its items, and its sentences of the verdict. */
#ifndef LAB_GUESS_H
#define LAB_GUESS_H

#include "lab/evidence.h"
#include "lab/experiment.h"

/* Made-up weak passphrases, as many as the report has samples. The victim uses one of them. */
struct word_list {
    const char **words;
    size_t count;
    const char *planted;
};

/* Finds the passphrase of an encrypted file, with the dig and without. */
void guess_file(struct lab *lab, struct report *report, const struct word_list *list);

/* Shows where in their orders digs keep cells. There is one key for each sample. */
void guess_order(struct lab *lab, struct report *report, const struct evidence *evidence,
                 const uint8_t *keys);

/* Finds the passphrase of a published puzzle in a table made beforehand, unless it has a salt. */
void guess_table(struct lab *lab, struct report *report, const struct word_list *list);

#endif
