#include "sudoku/generate/recipe.h"

#include <string.h>

#include "base/buffer.h"
#include "platform/encoding.h"

_Static_assert((int)RECIPE_LINE_SIZE <= PASSDOKU_RECIPE_SIZE, "a caller has room for any line");

const char *const base_names[BASES + 1] = {"mixed", "standard"};
const char *const minimal_names[] = {"no", "yes", NULL};

struct recipe keystream_recipe(passdoku_box box, uint64_t number)
{
    return (struct recipe){RECIPE_KEYSTREAM, box, .number = number, .base = BASE_STANDARD};
}

/* An option's first word is its default. Returns the new end of the line. */
static char *spell_choice(char *end, const char *name, const char *const *words, unsigned choice)
{
    return choice ? stpcpy(stpcpy(end, name), words[choice]) : end;
}

void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe)
{
    const bool sudoku = recipe->kind == RECIPE_SUDOKU;
    char *end = stpcpy(line, sudoku ? "passdoku/1 sudoku" : "passdoku/1 keystream");
    end = spell_decimal(stpcpy(end, " box="), (uint64_t)recipe->box.rows);
    end = spell_decimal(stpcpy(end, "x"), (uint64_t)recipe->box.columns);
    end = spell_decimal(stpcpy(end, " number="), recipe->number);
    if (!sudoku)
        return;
    end = spell_choice(end, " base=", base_names, recipe->base);
    if (recipe->clues)
        end = spell_decimal(stpcpy(end, " clues="), (uint64_t)recipe->clues);
    end = spell_choice(end, " difficulty=", tier_names, recipe->difficulty);
    if (recipe->has_layout) {
        hex_encode(end = stpcpy(end, " layout="), recipe->layout, LAYOUT_HASH_SIZE);
        end += strlen(end);
    }
    end = spell_choice(end, " minimal=", minimal_names, recipe->minimal);
    end = spell_choice(end, " symmetry=", symmetry_names, recipe->symmetry);
    char names[ALL_NAMES_SIZE];
    if (recipe->variant || recipe->named)
        stpcpy(stpcpy(end, " variant="), join_variants(names, recipe->variant, recipe->named));
}

void recipe_stream(struct stream *stream, const uint8_t key[KEY_SIZE], const struct recipe *recipe)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, recipe);
    stream_start(stream, key, line);
}
