#include "lab/lab.h"

#include <stdio.h>
#include <string.h>

#include "passdoku/cipher.h"
#include "seed/key.h"
#include "sudoku/grid/variant.h"
#include "sudoku/grid/variant_layout.h"

/* What has been made for one box. */
struct box_cache {
    passdoku_layout *layout;
    uint8_t *keystream;
    size_t size;
    struct box_cache *next;
};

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
    for (const struct box_cache *cache = lab->caches; cache; cache = cache->next)
        passdoku_layout_free(cache->layout);
}

void lab_must(const struct lab *lab, passdoku_status status)
{
    pool_must_have_memory(lab->pool, status == PASSDOKU_OK);
}

static struct box_cache *cache_of(struct lab *lab, passdoku_box box)
{
    for (struct box_cache *cache = lab->caches; cache; cache = cache->next)
        if (cache->layout->box.rows == box.rows && cache->layout->box.columns == box.columns)
            return cache;
    struct box_cache *cache = POOL_NEW(lab->pool, struct box_cache, 1);
    *cache = (struct box_cache){layout_new(box), .next = lab->caches};
    pool_must_have_memory(lab->pool, cache->layout);
    return lab->caches = cache;
}

const passdoku_layout *lab_layout(struct lab *lab, passdoku_box box)
{
    return cache_of(lab, box)->layout;
}

static bool tell_progress(void *user, uint64_t done, uint64_t total)
{
    const struct lab *lab = user;
    (void)total;
    lab->update_progress(done);
    return true;
}

struct bits lab_keystream(struct lab *lab, passdoku_box box, size_t count)
{
    struct box_cache *cache = cache_of(lab, box);
    const size_t had = cache->size, size = bytes_holding(count);
    if (size > had) {
        cache->keystream = pool_grown(lab->pool, cache->keystream, had, size, 1);
        cache->size = size;
        lab->start_progress(size - had, "bytes");
        passdoku_set_progress(lab->context, tell_progress, lab);
        lab_must(lab, passdoku_keystream(lab->context, cache->keystream + had, size - had, lab->key,
                                         box.rows, box.columns, had));
        passdoku_set_progress(lab->context, NULL, NULL);
    }
    return bits_of(cache->keystream, count);
}

struct bits lab_masks(struct lab *lab, passdoku_box box, size_t count)
{
    return lab_keystream(lab, box, count * (size_t)box_grid_cells(box));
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
