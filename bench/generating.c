/* Times the dig, Argon2id and the bare cipher for generating.py. */
#include <argon2.h>
#include <sodium.h>
#include <string.h>

#include "measure.h"
#include "seed/key.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/grid/variant_layout.h"

/* Both digs get the same standard grids and orders, in turns, and must give the same bits. */
static void measure_digs(int side, int digs, int round)
{
    static struct masked_grid fast, plain;
    const uint8_t key[KEY_SIZE] = {(uint8_t)round};
    uint16_t order[MAX_CELLS];
    passdoku_layout *layout = layout_new((passdoku_box){side, side});
    require(layout, "out of memory");

    double fast_time = 0, plain_time = 0;
    for (int i = 1; i <= digs; i++) {
        const struct recipe recipe = keystream_recipe(layout->box, (uint64_t)i);
        generate_undug(&fast, order, layout, key, &recipe);
        plain = fast;
        const double start = now();
        require(dig(&fast, order), "out of memory");
        const double between = now();
        dig_plain(&plain, order);
        fast_time += between - start;
        plain_time += now() - between;
        require(memcmp(fast.kept, plain.kept, sizeof fast.kept) == 0, "the digs differ");
    }
    report("dig", fast_time / digs);
    report("plain", plain_time / digs);
    passdoku_layout_free(layout);
}

static void measure_argon2id(void)
{
    const passdoku_kdf cost = PASSDOKU_KDF_DEFAULT;
    const uint8_t salt[SALT_SIZE] = {0};
    uint8_t ours[KEY_SIZE], theirs[KEY_SIZE];
    const double start = now();
    require(kdf_argon2id(ours, "x", 1, salt, cost), "out of memory");
    const double between = now();
    require(argon2id_hash_raw(cost.passes, cost.memory_kib, 1, "x", 1, salt, SALT_SIZE, theirs,
                              KEY_SIZE) == ARGON2_OK,
            "out of memory");
    report("libargon2", now() - between);
    report("passdoku", between - start);
    require(memcmp(ours, theirs, KEY_SIZE) == 0, "the keys differ");
}

/* libsodium's XChaCha20-Poly1305 on one chunk that stays in the cache. */
static void measure_bare_cipher(long long bytes)
{
    static uint8_t chunk[65536];
    uint8_t tag[16], nonce[24] = {0}, key[32] = {0};
    const double start = now();
    for (long long done = 0; done < bytes; done += (long long)sizeof chunk)
        crypto_aead_xchacha20poly1305_ietf_encrypt_detached(chunk, tag, NULL, chunk, sizeof chunk,
                                                            NULL, 0, NULL, nonce, key);
    report("cipher", now() - start);
}

int main(int argc, char **argv)
{
    require(crypto_start(), "libsodium does not start");
    if (argc == 5 && strcmp(argv[1], "dig") == 0)
        measure_digs(number(argv[2]), number(argv[3]), number(argv[4]));
    else if (argc == 2 && strcmp(argv[1], "argon2id") == 0)
        measure_argon2id();
    else if (argc == 3 && strcmp(argv[1], "cipher") == 0)
        measure_bare_cipher(number(argv[2]));
    else
        require(false, "usage: generating dig SIDE DIGS ROUND | argon2id | cipher BYTES");
    return EXIT_SUCCESS;
}
