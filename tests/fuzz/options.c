/*
 * Command lines, and the values in them: recipes, symbols, steps, boards, squares, designs,
 * keys and numbers. A call is refused in one line, or else its recipes and symbols read back, and
 * its steps leave a solved grid solved. No command runs, and no file is opened.
 *
 * One byte chooses the command. A NUL ends each word.
 */
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "cipher/design/design.h"
#include "cli/commands.h"
#include "cli/options/board.h"
#include "cli/options/design.h"
#include "cli/options/key.h"
#include "cli/options/pages.h"
#include "cli/options/printed.h"
#include "cli/options/series.h"
#include "cli/options/shape.h"
#include "cli/options/transform.h"
#include "cli/tour/source.h"
#include "fuzz/fuzz.h"
#include "fuzz/refusal.h"
#include "fuzz/rewrite.h"
#include "platform/encoding.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/variant_layout.h"

enum { MOST_WORDS = 16, MOST_SYMBOLS = 16 };

static void fill(uint8_t *cells, passdoku_box box)
{
    const int n = box_symbols(box);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            *cells++ = (uint8_t)(1 + (row * box.columns + row / box.rows + column) % n);
}

/* The recipe's number chooses the empty cells. */
static void check_symbols(struct symbols symbols, passdoku_box box, uint64_t number)
{
    static const passdoku_format formats[] = {PASSDOKU_FORMAT_GRID, PASSDOKU_FORMAT_CSV,
                                              PASSDOKU_FORMAT_LINE, PASSDOKU_FORMAT_SDK,
                                              PASSDOKU_FORMAT_SS};
    uint8_t cells[MAX_CELLS];
    passdoku_layout *layout = layout_new(box);
    fill(cells, box);
    for (int cell = 0; cell < layout->cells; cell++)
        if (number * 0x9E3779B97F4A7C15 & bit(cell % 64))
            cells[cell] = 0;
    for (size_t i = 0; i < COUNT(formats); i++) {
        struct style style = style_of(formats[i]);
        style.symbols = symbols;
        check_rewriting((passdoku_puzzle){layout, .clues = cells}, style);
    }
    passdoku_layout_free(layout);
}

static void check_recipe(const struct call *call, const struct series *series, uint64_t index)
{
    char line[PASSDOKU_RECIPE_SIZE];
    const passdoku_recipe *recipe = series_recipe(series, index);
    passdoku_recipe *again;
    uint64_t number;
    passdoku_recipe_line(recipe, line, series_number(series, index));
    MUST(index || !given(call, OPT_RECIPE) || strcmp(line, call->values[OPT_RECIPE]) == 0);
    MUST(passdoku_recipe_parse(call->context, &again, &number, line) == PASSDOKU_OK);
    MUST(number == series_number(series, index));
    MUST(strcmp(passdoku_recipe_get_options(again).variant,
                passdoku_recipe_get_options(recipe).variant) == 0);
    passdoku_recipe_free(again);
}

static void check_key(const struct call *call)
{
    uint8_t key[KEY_SIZE];
    char hex[2 * KEY_SIZE + 1];
    check_key_options(call);
    if (!given(call, OPT_KEY))
        return;
    call_hex(call, OPT_KEY, key, sizeof key);
    hex_encode(hex, key, sizeof key);
    MUST(strcasecmp(hex, call->values[OPT_KEY]) == 0);
}

static void check_generate(const struct call *call)
{
    static const enum format formats[] = {PUZZLE_FORMATS, FORMAT_HEX, PICTURE_FORMATS, FORMAT_END};
    passdoku_symbols *list = call_symbols(call);
    const struct symbols symbols = symbols_of(list);
    struct series series = call_series(call, list, UINT64_MAX);
    check_recipe(call, &series, 0);
    check_recipe(call, &series, series.count - 1);
    const enum format format = call_format(call, formats);
    if (is_picture(format))
        call_book_options(call, format);
    else if (symbols.count && symbols.count <= MOST_SYMBOLS)
        check_symbols(symbols, passdoku_recipe_get_options(series_recipe(&series, 0)).box,
                      series_number(&series, 0));
    check_key(call);
    series_free(&series);
    passdoku_symbols_free(list);
}

static void check_operations(passdoku_context *context, const struct operations *operations,
                             passdoku_box box)
{
    uint8_t cells[PASSDOKU_MAX_CELLS];
    int clashes[PASSDOKU_MAX_CELLS];
    passdoku_puzzle *grid, *image;
    fill(cells, box);
    MUST(passdoku_puzzle_new(context, &grid, box.rows, box.columns, cells) == PASSDOKU_OK);
    struct buffer flaw = {0};
    passdoku_transformation *transformation =
        compose(context, &flaw, operations, grid, (const uint8_t[PASSDOKU_KEY_SIZE]){1}, 1);
    if (transformation) {
        MUST(passdoku_transform(context, &image, transformation, grid) == PASSDOKU_OK);
        MUST(passdoku_puzzle_clue_count(image) == passdoku_puzzle_cells(grid));
        MUST(passdoku_puzzle_clashes(image, clashes) == 0);
        passdoku_puzzle_free(image);
    } else {
        MUST(strncmp(buffer_string(&flaw), "--", 2) == 0);
    }
    buffer_free(&flaw);
    passdoku_transformation_free(transformation);
    passdoku_puzzle_free(grid);
}

static void check_transform(const struct call *call)
{
    struct operations operations = call_operations(call);
    check_operations(call->context, &operations, call_box(call, (passdoku_box){2, 3}));
    operations_free(&operations);
}

static void check_tour(const struct call *call)
{
    struct tour_source source;
    tour_source_open(&source, call, call_board(call));
    const char *line;
    passdoku_tour_recipe again;
    MUST(passdoku_tour_recipe_spell(call->context, &line, &source.first) == PASSDOKU_OK);
    MUST(!given(call, OPT_RECIPE) || strcmp(line, call->values[OPT_RECIPE]) == 0);
    MUST(passdoku_tour_recipe_parse(call->context, &again, line) == PASSDOKU_OK);
    MUST(again.start == source.first.start && again.closed == source.first.closed);
    tour_source_free(&source);
}

static void check_solve(const struct call *call)
{
    const double seconds = call_seconds(call, OPT_TIMEOUT);
    MUST(isfinite(seconds) && (seconds > 0) == given(call, OPT_TIMEOUT));
    const uint64_t limit = call_number(call, OPT_LIMIT, 0, UINT64_MAX);
    MUST(!given(call, OPT_LIMIT) || limit == strtoull(call->values[OPT_LIMIT], NULL, 10));
}

static void check_design(const struct call *call)
{
    passdoku_design named = call_design(call);
    struct design design, again;
    char name[DESIGN_NAME_SIZE];
    MUST(design_parse(call->context, &design, named) == PASSDOKU_OK);
    design_spell(name, &design);
    named.steps = name;
    MUST(design_parse(call->context, &again, named) == PASSDOKU_OK);
    MUST(memcmp(&design, &again, sizeof design) == 0);
}

/* seeds.py has these in the same order. */
static const struct reader {
    const struct command *command;
    void (*check)(const struct call *call);
} readers[] = {
    {&generate_command, check_generate}, {&transform_command, check_transform},
    {&tour_command, check_tour},         {&solve_command, check_solve},
    {&encrypt_command, check_key},       {&keystream_command, check_design},
};

struct line {
    const struct reader *reader;
    passdoku_context *context;
    char *words[MOST_WORDS + 1];
};

static void read_line(void *user)
{
    struct line line = *(struct line *)user; /* since the parser reuses the array */
    struct call call = {.command = line.reader->command, .context = line.context};
    call_parse(&call, line.words);
    call.values[OPT_LAYOUT] = call.values[OPT_ROUTE] = call.values[OPT_PASSPHRASE_FILE] = NULL;
    struct key_values key_values;
    if (given(&call, OPT_RECIPE))
        call_read_recipes(&call, &key_values);
    line.reader->check(&call);
    passdoku_recipe_list_free(call.recipes);
    free(call.uses);
}

void fuzz(passdoku_context *context, struct span input)
{
    struct line line = {&readers[take_choice(&input, COUNT(readers))], .context = context};
    int count = 0;
    for (size_t at = 0; at < input.size && count < MOST_WORDS;
         at += strlen(line.words[count++]) + 1)
        line.words[count] = strndup((const char *)input.bytes + at, input.size - at);
    if (is_refused(read_line, &line))
        context->text = (struct buffer){0}; /* it was freed with all else that the work held */
    while (count)
        free(line.words[--count]);
}
