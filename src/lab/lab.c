#include "lab/lab.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lab/cache.h"
#include "seed/key.h"
#include "sudoku/grid/variant.h"

void lab_choose_design(struct lab *lab, passdoku_design design)
{
    lab->design_given = design.steps;
    lab_must(lab, design_parse(lab->context, &lab->design, design));
}

passdoku_status lab_choose_variants(struct lab *lab, const char *names)
{
    if ((lab->combined = names)) {
        const passdoku_status status = variant_parse(lab->context, &lab->variants, names);
        return status ? status : variant_check(lab->context, lab->box, lab->variants);
    }
    for (int i = 0; i < VARIANTS; i++)
        lab->variants |= variant_check(lab->context, lab->box, 1U << i) ? 0 : 1U << i;
    return PASSDOKU_OK;
}

void lab_close(struct lab *lab)
{
    caches_free(lab->caches);
}

void lab_must(const struct lab *lab, passdoku_status status)
{
    pool_must_have_memory(lab->pool, status != PASSDOKU_NO_MEMORY);
    if (status) {
        lab->fail(lab->context, status, lab->file);
        abort();
    }
}

const passdoku_layout *lab_layout(struct lab *lab, passdoku_box box)
{
    return cache_of(&lab->caches, lab->pool, box)->layout;
}

static bool tell_progress(void *user, uint64_t done, uint64_t total)
{
    const struct lab *lab = user;
    (void)total;
    lab->update_progress(done);
    return true;
}

struct stream lab_stream(const struct lab *lab, const char *use, size_t number)
{
    char line[RECIPE_LINE_SIZE];
    snprintf(line, sizeof line, "passdoku/1 lab use=%s number=%zu", use, number);
    struct stream stream;
    stream_start(&stream, lab->key, line);
    return stream;
}

struct bits lab_control(struct lab *lab, const char *use, size_t count)
{
    uint8_t *bytes = POOL_NEW(lab->pool, uint8_t, bytes_holding(count));
    crypto_chacha(bytes, bytes_holding(count), lab_stream(lab, use, 0).seed, 0);
    return bits_of(bytes, count);
}

void lab_derive(struct lab *lab, uint8_t key[KEY_SIZE], const char *passphrase, const uint8_t *salt)
{
    lab_must(lab, key_derive(lab->context, key, passphrase, strlen(passphrase), salt, lab->kdf));
}

void lab_each(struct lab *lab, size_t count, const char *unit,
              bool (*step)(void *user, size_t index), void *user)
{
    passdoku_context loop = {.jobs = lab->context->jobs, .progress = tell_progress, .user = lab};
    lab->start_progress(count, unit);
    lab_must(lab, context_each(&loop, count, step, user));
}
