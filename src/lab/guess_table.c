#include <stdlib.h>
#include <string.h>

#include "lab/guess.h"
#include "platform/clock.h"
#include "seed/key.h"
#include "sudoku/generate/plain_puzzle.h"

static const struct table lookups_spec = {
    "lookups",
    "Looking up a published puzzle",
    .columns = {{"salt", "the victim's salt", WORDS},
                {"found", "found", WORDS},
                {"ms", "ms", FIGURES}},
};

struct entry {
    uint8_t digest[HASH_SIZE]; /* of a puzzle's clues */
    const char *passphrase;
};

static int compare_entries(const void *a, const void *b)
{
    return memcmp(((const struct entry *)a)->digest, ((const struct entry *)b)->digest, HASH_SIZE);
}

static struct entry entry_of(const struct masked_grid *grid, const char *passphrase)
{
    uint8_t clues[MAX_CELLS];
    masked_grid_view(clues, grid, VIEW_PUZZLE);
    struct entry entry = {.passphrase = passphrase};
    crypto_digest(entry.digest, HASH_SIZE, clues, (size_t)grid->layout->cells);
    return entry;
}

/* What `generate` prints. */
static void first_puzzle(struct lab *lab, struct masked_grid *grid, passdoku_box box,
                         const char *passphrase, const char *salt_text)
{
    uint8_t salt[SALT_SIZE], key[KEY_SIZE];
    lab_must(lab, salt_of_text(lab->context, salt, salt_text, strlen(salt_text)));
    lab_derive(lab, key, passphrase, salt);
    const struct recipe recipe = {RECIPE_SUDOKU, box, .number = 1, .base = BASE_MIXED};
    pool_must_have_memory(lab->pool, generate(grid, lab_layout(lab, box), key, &recipe));
}

static const struct entry *precompute(struct lab *lab, passdoku_box box,
                                      const struct word_list *list)
{
    struct entry *entries = POOL_NEW(lab->pool, struct entry, list->count);
    lab->start_progress(list->count, "puzzles");
    for (size_t i = 0; i < list->count; i++) {
        struct masked_grid grid;
        first_puzzle(lab, &grid, box, list->words[i], "");
        entries[i] = entry_of(&grid, list->words[i]);
        lab->update_progress(i + 1);
    }
    qsort(entries, list->count, sizeof *entries, compare_entries);
    return entries;
}

void guess_table(struct lab *lab, struct report *report, const struct word_list *list)
{
    static const char *const salts[] = {"", "a salt of my own"};
    double start = clock_seconds();
    const struct entry *entries = precompute(lab, report->box, list);
    report_paragraph(report,
                     "Puzzles have one default salt for everyone. So the attacker makes the first "
                     "puzzle of every guess once, which took %s s, and that table then serves "
                     "against every user. An encrypted file always has a salt of its own.",
                     report_number(report, clock_seconds() - start));

    struct table *table = report_table(report, &lookups_spec);
    for (size_t i = 0; i < COUNT(salts); i++) {
        struct masked_grid published;
        first_puzzle(lab, &published, report->box, list->planted, salts[i]);
        start = clock_seconds();
        const struct entry wanted = entry_of(&published, NULL);
        const struct entry *hit =
            bsearch(&wanted, entries, list->count, sizeof *entries, compare_entries);
        const double ms = 1000 * (clock_seconds() - start);
        ADD_ROW(table, TEXT(*salts[i] ? salts[i] : "the default"),
                TEXT(hit ? hit->passphrase : NULL), NUMBER(ms));
    }

    const char *const *found = table_words(table, "found");
    report_verdict(report, "A table of puzzles %s it in %s ms; with a salt, it %s it.",
                   found[0] == list->planted ? "finds" : "misses",
                   report_number(report, table_numbers(table, "ms")[0].value),
                   found[1] == list->planted ? "finds" : "misses");
}
