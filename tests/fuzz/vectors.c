/*
 * Files of test vectors, and through them passphrases, salts, and the recipes of puzzles and tours.
 * A file passes only with a test in it, and a failure has its reason.
 *
 * A vector may ask for minutes of work. So each costly function has a guard, which turns large work
 * down as if memory had run out.
 */
#include "fuzz/fuzz.h"
#include "seed/key.h"
#include "sudoku/generate/generator.h"
#include "sudoku/grid/variant_layout.h"
#include "tour/chessboard.h"

enum { MOST_SYMBOLS = 9, MOST_CELLS = 100, MOST_CONSTRAINED_CELLS = 36, MOST_REPORTS = 10 };

#define CHEAP_KDF ((passdoku_kdf){64, 3, 4})

GUARD(kdf_argon2id);
GUARD(layout_new);
GUARD(generator_run);
GUARD(passdoku_tour_of_key);

bool guarded_kdf_argon2id(uint8_t key[KEY_SIZE], const char *password, size_t size,
                          const uint8_t salt[SALT_SIZE], passdoku_kdf cost)
{
    return !passdoku_kdf_check_limit(&(passdoku_context){0}, cost, CHEAP_KDF) &&
           real_kdf_argon2id(key, password, size, salt, cost);
}

passdoku_layout *guarded_layout_new(passdoku_box box)
{
    return box_symbols(box) <= MOST_SYMBOLS ? real_layout_new(box) : NULL;
}

passdoku_status guarded_generator_run(struct generator *generator)
{
    const int most = generator->recipe.named ? MOST_CONSTRAINED_CELLS : MOST_CELLS;
    return generator->layout->cells <= most ? real_generator_run(generator)
                                            : FAIL_NO_MEMORY(generator->context);
}

passdoku_status guarded_passdoku_tour_of_key(passdoku_context *context, passdoku_tour **tour,
                                             const uint8_t key[KEY_SIZE],
                                             const passdoku_tour_recipe *recipe)
{
    *tour = NULL;
    return board_squares(recipe->board) <= MOST_CELLS
               ? real_passdoku_tour_of_key(context, tour, key, recipe)
               : FAIL_NO_MEMORY(context);
}

/* It cancels by a count and not by the clock, so that a finding can be repeated. */
static bool has_patience(void *reports, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return ++*(int *)reports <= MOST_REPORTS;
}

void fuzz(passdoku_context *context, struct span input)
{
    int reports = 0;
    size_t tests = 0;
    passdoku_set_progress(context, has_patience, &reports);
    const passdoku_status status =
        passdoku_vectors_verify(context, &tests, span_reader(&input), &CHEAP_KDF);
    MUST(status ? !tests && *passdoku_message(context) : tests > 0);
}
