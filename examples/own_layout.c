/* Makes a 7x7 of rows, columns and diagonals that wrap round. Run: own_layout PASSPHRASE */
#include <passdoku.h>
#include <stdio.h>
#include <string.h>

enum { N = 7, REGIONS = 3 * N };

static passdoku_status make_layout(passdoku_context *context, passdoku_layout **layout)
{
    passdoku_place places[REGIONS * N];
    int counts[REGIONS];
    for (int region = 0; region < REGIONS; region++)
        counts[region] = N;
    for (int line = 0; line < N; line++)
        for (int i = 0; i < N; i++) {
            places[line * N + i] = (passdoku_place){.row = line, .column = i};
            places[(N + line) * N + i] = (passdoku_place){.row = i, .column = line};
            places[(2 * N + line) * N + i] = (passdoku_place){.row = i, .column = (line + i) % N};
        }
    return passdoku_layout_of_regions(context, layout, N, places, counts, REGIONS);
}

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    const char *passphrase = argc > 1 ? argv[1] : "";
    uint8_t key[PASSDOKU_KEY_SIZE];
    passdoku_layout *layout = NULL;
    passdoku_recipe *recipe = NULL;
    passdoku_puzzle *puzzle = NULL;
    const bool failed =
        passdoku_key(context, key, passphrase, strlen(passphrase), NULL, NULL) ||
        make_layout(context, &layout) ||
        passdoku_recipe_new(context, &recipe, &(passdoku_recipe_options){.layout = layout}) ||
        passdoku_recipe_generate(context, &puzzle, NULL, key, recipe, 1) ||
        passdoku_write(context, passdoku_file_writer(stdout), puzzle, PASSDOKU_FORMAT_GRID);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));

    passdoku_wipe(key, sizeof key);
    passdoku_puzzle_free(puzzle);
    passdoku_recipe_free(recipe);
    passdoku_layout_free(layout);
    passdoku_free(context);
    return failed;
}
