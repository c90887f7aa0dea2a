/* What is printed with a puzzle so that the owner of its passphrase can make it again. */
#ifndef SEED_KEY_SETTINGS_H
#define SEED_KEY_SETTINGS_H

#include "base/context.h"
#include "passdoku/key.h"

/* Refuses a caller's key check unless it is empty or four hex digits. NULL passes. */
passdoku_status check_key_settings(passdoku_context *context,
                                   const passdoku_key_settings *settings);

/* Adds lines, each with a short `lead` and then named for the option that takes its value. */
void write_recipe_lines(struct buffer *text, const passdoku_key_settings *key_settings,
                        const char *recipe, const char *lead);

/* The same but for the recipe, with `between` them and nothing after the last. */
void write_key_settings(struct buffer *text, const passdoku_key_settings *key_settings,
                        const char *between);

/* The recipe and the settings as members of a JSON object. */
void json_put_recipe(struct buffer *json, const passdoku_key_settings *key_settings,
                     const char *recipe);

#endif
