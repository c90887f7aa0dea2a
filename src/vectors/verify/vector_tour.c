/* The type of vector for a knight's tour. */
#include "tour/tour.h"
#include "vectors/verify/vector.h"

enum { SQUARES_SHOWN = 400 };

static void put_tour(struct vector *vector, const passdoku_tour *tour)
{
    struct buffer words = {0};
    for (int i = 0; i < tour->count; i++)
        for (int shift = 0; shift < 32; shift += 8)
            buffer_add_char(&words, (char)(tour->squares[i] >> shift));
    uint8_t hash[HASH_SIZE];
    crypto_digest(hash, sizeof hash, words.bytes, words.size);
    json_put_ints(&vector->output, "squares", tour->squares, MIN(tour->count, SQUARES_SHOWN));
    json_put_hex(&vector->output, "squares_blake2b", hash, sizeof hash);
    vector_has_memory(vector, !words.failed);
    buffer_free(&words);
}

void compute_tour(struct vector *vector)
{
    uint8_t key[KEY_SIZE], seed[KEY_SIZE];
    const char *line;
    passdoku_tour_recipe recipe;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_text(vector, &line, "recipe"))
        return;
    vector->valid = passdoku_tour_recipe_parse(vector->context, &recipe, line) == PASSDOKU_OK;
    if (!vector->valid)
        return;

    passdoku_tour *tour;
    if (vector_ok(vector, passdoku_tour_of_key(vector->context, &tour, key, &recipe))) {
        key_seed(seed, key, line);
        json_put_hex(&vector->output, "seed", seed, KEY_SIZE);
        json_put_integer(&vector->output, "attempts", tour->attempts);
        json_put_integer(&vector->output, "rounds", tour->rounds);
        put_tour(vector, tour);
    }
    passdoku_tour_free(tour);
}
