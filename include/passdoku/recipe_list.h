/* Recipes as they are printed: in a footer, a grid's comments, a book's last page or a browser. */
#ifndef PASSDOKU_RECIPE_LIST_H
#define PASSDOKU_RECIPE_LIST_H

#include "key.h"

/* One or more recipes, each with a count, and the settings of their one key. */
typedef struct passdoku_recipe_list passdoku_recipe_list;

/*
 * Reads UTF-8 such as "3–5: recipe: passdoku/1 … count: 3", with any "key-check:", "salt:" and
 * "kdf-…:". Lines may be wrapped, and lines about other things are skipped. The list is NULL on
 * failure. Whether a recipe is valid is left to passdoku_recipe_parse, or the same for tours.
 */
passdoku_status passdoku_recipe_list_read(passdoku_context *context, passdoku_recipe_list **list,
                                          const char *text);

/* Returns how many recipes it has, which is at least 1. */
size_t passdoku_recipe_list_size(const passdoku_recipe_list *list);

/* Lends the line of a recipe, from 0. */
const char *passdoku_recipe_list_line(const passdoku_recipe_list *list, size_t index);

/* Returns how many consecutive numbers that recipe stands for, which is at least 1. */
uint64_t passdoku_recipe_list_count(const passdoku_recipe_list *list, size_t index);

/* Lends the settings, with zeros for those that the text does not give. */
const passdoku_key_settings *passdoku_recipe_list_key_settings(const passdoku_recipe_list *list);

/*
 * Tells whether a salt is the list's but for spaces and hyphens. A copy from a PDF can lose or gain
 * those, so a user who gives such a salt is to be believed. The key check then decides.
 */
bool passdoku_recipe_list_salt_matches(const passdoku_recipe_list *list, const char *salt);

/* Frees a list. NULL is allowed. */
void passdoku_recipe_list_free(passdoku_recipe_list *list);

/*
 * Lends the line of such a text that stands for one puzzle or tour. It fails as
 * PASSDOKU_WRONG_PASSPHRASE if the text has a key check that is not this key's.
 */
passdoku_status passdoku_recipe_of_text(passdoku_context *context, const char **line,
                                        const uint8_t key[PASSDOKU_KEY_SIZE], const char *text);

#endif
