#include "lab/image/trial.h"

#include "lab/fresh_keys.h"
#include "lab/image/recover.h"
#include "lab/keystreams.h"

/*
 * Masks are unrelated, so the fresh key takes those of the first from a few further on, and needs
 * hardly a dig of its own. The attacker's key takes masks that neither has used.
 */
enum { MASKS_FURTHER = 15 };

static void attack(struct trial *trial, struct lab *lab, const struct flaws *flaws)
{
    trial->recovered = trial->encrypted;
    if (flaws->repeats) {
        trial->flaw = "repeats";
        trial->recovered = recover_repeated(lab, trial->encrypted, flaws);
    } else if (flaws->bias != 0) {
        trial->flaw = flaws->first[flaws->layout->cells] ? "correlations" : "bias";
        trial->recovered = recover_correlated(lab, trial->encrypted, flaws);
    }
}

struct trial trial_run(struct lab *lab, const struct design *design, passdoku_box box,
                       struct picture plain)
{
    const passdoku_layout *layout = lab_layout(lab, box);
    const size_t cells = (size_t)layout->cells;
    const size_t blocks = (picture_bits(plain).count + cells - 1) / cells;

    /* Asking for more digs the masks of the other two keys here, on all threads. */
    const struct bits keystream =
        lab_design_bits(lab, design, box, (blocks + STUDIED_BLOCKS) * cells);
    struct trial trial = {.encrypted = picture_xor(lab->pool, plain, keystream)};
    trial.scores = scores_of(trial.encrypted);

    struct fresh_keys fresh = {lab, design, box, .masks = MASKS_FURTHER};
    const struct picture other = picture_xor(lab->pool, plain, fresh_keystreams(&fresh, 1, blocks));
    other.pixels[0] ^= 1; /* as if it were changed before */
    trial.difference = difference_of(trial.encrypted, other);

    const struct flaws flaws =
        flaws_of(lab->pool, layout, fresh_keystreams(&fresh, 1, STUDIED_BLOCKS));
    attack(&trial, lab, &flaws);
    trial.right = 1 - difference_of(plain, trial.recovered).npcr;
    return trial;
}
