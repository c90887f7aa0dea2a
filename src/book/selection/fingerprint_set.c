/* A hash table with linear probing. Fingerprints are scrambled already. */
#include "book/selection/fingerprint_set.h"

#include <stdlib.h>

#include "platform/crypto.h"

struct fingerprint_bucket {
    uint64_t fingerprint;
    int chapter;
    bool used;
};

/* The bucket that has it, or else the free one where it belongs. */
static struct fingerprint_bucket *bucket_of(const struct fingerprint_set *set, uint64_t fingerprint)
{
    const size_t mask = set->capacity - 1;
    size_t at = (size_t)fingerprint & mask;
    while (set->buckets[at].used && set->buckets[at].fingerprint != fingerprint)
        at = (at + 1) & mask;
    return &set->buckets[at];
}

static bool grow(struct fingerprint_set *set)
{
    struct fingerprint_set larger = {NULL, set->count, set->capacity ? 2 * set->capacity : 16};
    if (!(larger.buckets = calloc(larger.capacity, sizeof *larger.buckets)))
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->buckets[i].used)
            *bucket_of(&larger, set->buckets[i].fingerprint) = set->buckets[i];
    fingerprint_set_free(set);
    *set = larger;
    return true;
}

int fingerprint_set_find(const struct fingerprint_set *set, uint64_t fingerprint)
{
    const struct fingerprint_bucket *bucket = set->count ? bucket_of(set, fingerprint) : NULL;
    return bucket && bucket->used ? bucket->chapter : NO_CHAPTER;
}

bool fingerprint_set_add(struct fingerprint_set *set, uint64_t fingerprint, int chapter)
{
    if (set->count >= set->capacity / 4 * 3 && !grow(set))
        return false;
    *bucket_of(set, fingerprint) = (struct fingerprint_bucket){fingerprint, chapter, true};
    set->count++;
    return true;
}

void fingerprint_set_free(struct fingerprint_set *set)
{
    wipe_and_free(set->buckets, set->capacity * sizeof *set->buckets);
    *set = (struct fingerprint_set){0};
}
