/* Makes a medium puzzle as a SudokuPad link. Run: make_link PASSPHRASE thermo,antiknight */
#include <passdoku.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    const char *passphrase = argc > 1 ? argv[1] : "";
    const passdoku_recipe_options options = {.variant = argc > 2 ? argv[2] : "killer",
                                             .difficulty = PASSDOKU_TIER_MEDIUM};
    const passdoku_write_options link = {.format = PASSDOKU_FORMAT_SUDOKUPAD};
    uint8_t key[PASSDOKU_KEY_SIZE];
    passdoku_recipe *recipe = NULL;
    passdoku_puzzle *puzzle = NULL;
    /* The key takes a while, so what can be refused comes first. */
    const bool failed = passdoku_recipe_new(context, &recipe, &options) ||
                        passdoku_write_check_recipe(context, recipe, &link) ||
                        passdoku_key(context, key, passphrase, strlen(passphrase), NULL, NULL) ||
                        passdoku_recipe_generate(context, &puzzle, NULL, key, recipe, 1) ||
                        passdoku_write_puzzle(context, passdoku_file_writer(stdout), puzzle, &link);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));

    passdoku_wipe(key, sizeof key);
    passdoku_puzzle_free(puzzle);
    passdoku_recipe_free(recipe);
    passdoku_free(context);
    return failed;
}
