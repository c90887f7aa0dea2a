/*
 * What the experiments on the EXPERIMENTAL cipher share: a key from which all their chance comes,
 * memory, threads, and the masks dug so far.
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "base/buffer.h"
#include "cipher/design/design.h"
#include "lab/bits.h"
#include "lab/report/pool.h"
#include "seed/stream.h"

/* The most that an experiment reads of a file, or judges of a keystream. */
enum { LAB_MAX_MIB = 64 };

struct lab {
    /* The caller sets these, and zeros the rest. */
    passdoku_context *context;
    struct pool *pool;
    const uint8_t *key;
    passdoku_kdf kdf;    /* what a guess costs */
    passdoku_box box;    /* 0x0 leaves it to each experiment, */
    size_t samples;      /* and so does 0 */
    size_t judged_bytes; /* for `judge`, in place of samples; or 0 */
    struct design design;
    bool design_given; /* else an experiment may choose its own steps */
    unsigned variants; /* each of these is measured by itself, */
    bool combined;     /* and perhaps all as one */
    const char *file;  /* if set, an experiment examines not the design, */
    struct span bytes; /* but these */
    void (*fail)(const passdoku_context *, passdoku_status, const char *file); /* must not return */
    void (*start_progress)(uint64_t total, const char *unit);
    void (*update_progress)(uint64_t done);

    struct box_cache *caches;
};

/* Sets `design` and `design_given`. */
void lab_choose_design(struct lab *lab, passdoku_design design);

/* Sets `variants` to those of a list, or for NULL to each that goes with the box. */
passdoku_status lab_choose_variants(struct lab *lab, const char *names);

/* Frees what the lab has beside its pool. */
void lab_close(struct lab *lab);

/* Ends the experiment unless all is well. */
void lab_must(const struct lab *lab, passdoku_status status);

const passdoku_layout *lab_layout(struct lab *lab, passdoku_box box);

/* The control: bits of ChaCha20, which are the same for the same `use`. */
struct bits lab_control(struct lab *lab, const char *use, size_t count);

/* Chance for choices, the same for the same `use` and `number`. */
struct stream lab_stream(const struct lab *lab, const char *use, size_t number);

/* Runs Argon2id at the lab's cost. */
void lab_derive(struct lab *lab, uint8_t key[KEY_SIZE], const char *passphrase,
                const uint8_t *salt);

/* As context_each, with a bar of this unit. */
void lab_each(struct lab *lab, size_t count, const char *unit,
              bool (*step)(void *user, size_t index), void *user);

#endif
