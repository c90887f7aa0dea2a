/* The type of vector for the chapters of a book. It makes one pick at a time. */
#include <stdlib.h>

#include "book/selection/chapter.h"
#include "book/selection/selection.h"
#include "platform/encoding.h"
#include "sudoku/formats/read_layout.h"
#include "vectors/verify/vector.h"

enum { MAX_PUZZLES = 100 };

struct book {
    uint8_t key[KEY_SIZE];
    struct fingerprint_set fingerprints;
};

struct chapter_input {
    passdoku_series_options options;
    passdoku_layout *layout;
    bool symmetry_given;
    uint64_t first;
    uint32_t count;
};

static json_t *member(const struct vector *vector, const char *name)
{
    return json_object_get(vector->input, name);
}

/* Its place in a list that ends in NULL, or -1. */
static int place_among(const json_t *word, const char *const *words)
{
    for (int i = 0; json_is_string(word) && words[i]; i++)
        if (strcmp(words[i], json_string_value(word)) == 0)
            return i;
    return -1;
}

static bool read_tiers(struct vector *vector, passdoku_tier *tiers)
{
    const json_t *list = member(vector, "difficulty");
    const size_t count = json_array_size(list);
    bool fit = !list || (count >= 1 && count <= PASSDOKU_MAX_SERIES_TIERS);
    for (size_t i = 0; fit && i < count; i++) {
        const int tier = place_among(json_array_get(list, i), tier_names);
        if ((fit = tier > PASSDOKU_TIER_NONE))
            tiers[i] = (passdoku_tier)tier;
    }
    return fit || vector_bad_input(vector, "difficulty", "a list of 1 to 20 tiers");
}

static bool read_clues(struct vector *vector, passdoku_series_options *options)
{
    const json_t *range = member(vector, "clues");
    const json_int_t first = json_integer_value(json_array_get(range, 0));
    const json_int_t last = json_integer_value(json_array_get(range, 1));
    if (range &&
        (json_array_size(range) != 2 || MIN(first, last) < 1 || MAX(first, last) > MAX_CELLS))
        return vector_bad_input(vector, "clues", "a first and a last count");
    options->recipe.clues = (int)first;
    options->last_clues = (int)last;
    return true;
}

static bool read_symmetry(struct vector *vector, struct chapter_input *chapter)
{
    const json_t *word = member(vector, "symmetry");
    const int symmetry = word ? place_among(word, symmetry_names) : PASSDOKU_SYMMETRY_NONE;
    if (symmetry < 0)
        return vector_bad_input(vector, "symmetry", "the name of one");
    chapter->options.recipe.symmetry = (passdoku_symmetry)symmetry;
    chapter->symmetry_given = word;
    return true;
}

static bool read_shape(struct vector *vector, struct chapter_input *chapter)
{
    passdoku_recipe_options *recipe = &chapter->options.recipe;
    const json_t *layout = member(vector, "layout");
    if (member(vector, "variant") && !vector_text(vector, &recipe->variant, "variant"))
        return false;
    if (!layout)
        return vector_box(vector, &recipe->box);
    vector_ok(vector, layout_of_json(vector->context, &chapter->layout, layout, 0, 0));
    return (recipe->layout = chapter->layout);
}

static bool read_first(struct vector *vector, uint64_t *first)
{
    uint32_t number;
    if (member(vector, "number"))
        return vector_number(vector, &number, "number", UINT32_MAX) &&
               ((*first = number) || vector_bad_input(vector, "number", "at least 1"));
    struct buffer name = {0};
    if (vector_bytes(vector, &name, "name") && vector_has_memory(vector, buffer_extend(&name, 0))) {
        const char *text = buffer_string(&name);
        if (strlen(text) == name.size)
            vector_ok(vector, chapter_first_number(vector->context, first, text));
        else
            vector_bad_input(vector, "name", "free of U+0000");
    }
    buffer_free(&name);
    return !vector->status;
}

static bool read_chapter(struct vector *vector, struct chapter_input *chapter, size_t room)
{
    chapter->options.recipe.minimal = json_is_true(member(vector, "minimal"));
    return read_first(vector, &chapter->first) &&
           vector_number(vector, &chapter->count, "count", (uint32_t)room) &&
           read_shape(vector, chapter) && read_tiers(vector, chapter->options.tiers) &&
           read_clues(vector, &chapter->options) && read_symmetry(vector, chapter);
}

static void put_recipe(struct buffer *json, const char *name, const passdoku_series *series,
                       const struct pick *pick)
{
    char line[PASSDOKU_RECIPE_SIZE];
    passdoku_recipe_line(passdoku_series_recipe(series, pick->stage), line, pick->number);
    json_put_text(json, name, line);
}

static void put_pick(struct buffer *json, const passdoku_series *series, const struct pick *pick)
{
    uint8_t fingerprint[8];
    le64_encode(fingerprint, pick->fingerprint);
    json_open(json, NULL, '{');
    json_put_integer(json, "stage", pick->stage);
    put_recipe(json, "recipe", series, pick);
    json_put_hex(json, "fingerprint", fingerprint, sizeof fingerprint);
    json_put_text(json, "tier", tier_names[pick->hardness.tier]);
    json_put_integer(json, "score", (int64_t)(pick->hardness.score & first_bits(TIER_SHIFT)));
    json_close(json, '}');
}

static int compare_picks(const void *one, const void *other)
{
    const struct pick *a = one, *b = other;
    return compare_ranks((struct rank){a->stage, a->hardness.score, a->number},
                         (struct rank){b->stage, b->hardness.score, b->number});
}

static void put_selection(struct buffer *json, const struct selection *selection,
                          const passdoku_series *series, struct pick *picks)
{
    uint64_t missing = 0, skipped = 0;
    json_open(json, NULL, '{');
    json_put_integer(json, "first", (int64_t)selection->first);
    json_open(json, "turns", '[');
    for (size_t i = 0; i < selection->stages; i++) {
        json_put_integer(json, NULL, selection->turns[i].stage);
        missing += selection->counters[i].missing;
        skipped += selection->counters[i].skipped;
    }
    json_close(json, ']');
    json_put_integer(json, "missing", (int64_t)missing);
    json_put_integer(json, "repeats", (int64_t)(skipped - missing));

    qsort(picks, (size_t)selection->kept, sizeof *picks, compare_picks);
    json_open(json, "puzzles", '[');
    for (size_t i = 0; i < selection->kept; i++)
        put_pick(json, series, &picks[i]);
    json_close(json, ']');
    json_close(json, '}');
}

static bool goes_on(const struct vector *vector)
{
    return vector->valid && !vector->status;
}

static void take_pick(struct vector *vector, struct book *book, struct selection *selection,
                      const passdoku_series *series, struct pick *pick)
{
    passdoku_puzzle *puzzle;
    *pick = selection_peek(selection, 0);
    const passdoku_status status = pick_make(vector->context, pick, &puzzle, book->key, series);
    passdoku_puzzle_free(puzzle);
    if (status != PASSDOKU_NOT_FOUND && !vector_ok(vector, status))
        return;
    const enum pick_fate fate = selection_judge(selection, pick, &book->fingerprints);
    if (fate == PICK_KEPT) {
        vector_has_memory(vector, fingerprint_set_add(&book->fingerprints, pick->fingerprint, 0));
    } else if (fate != PICK_SKIPPED) {
        vector_refuse(vector);
        put_recipe(&vector->output, "last_recipe", series, pick);
    }
}

static void put_picks(struct vector *vector, struct book *book, const passdoku_series *series,
                      const struct chapter_input *chapter)
{
    struct selection selection;
    struct pick picks[MAX_PUZZLES];
    vector_has_memory(vector, selection_start(&selection, series, chapter->first));
    while (goes_on(vector) && selection.kept < chapter->count)
        take_pick(vector, book, &selection, series, &picks[selection.kept]);
    if (goes_on(vector))
        put_selection(&vector->output, &selection, series, picks);
    selection_free(&selection);
}

static void put_chapter(struct vector *vector, struct book *book)
{
    struct chapter_input chapter = {0};
    passdoku_series *series = NULL;
    if (read_chapter(vector, &chapter, MAX_PUZZLES - book->fingerprints.count)) {
        const passdoku_status status =
            chapter_series_new(vector->context, &series, &chapter.options, chapter.symmetry_given);
        if (status == PASSDOKU_BAD_ARGUMENT)
            vector_refuse(vector);
        else if (vector_ok(vector, status))
            put_picks(vector, book, series, &chapter);
    }
    passdoku_series_free(series);
    passdoku_layout_free(chapter.layout);
}

void compute_book(struct vector *vector)
{
    struct book book = {0};
    const json_t *chapters = member(vector, "chapters");
    if (vector_fixed_bytes(vector, book.key, KEY_SIZE, "key") && !json_array_size(chapters))
        vector_bad_input(vector, "chapters", "a list of at least one");
    json_open(&vector->output, "chapters", '[');
    for (size_t i = 0; goes_on(vector) && i < json_array_size(chapters); i++) {
        vector->input = json_array_get(chapters, i);
        put_chapter(vector, &book);
    }
    if (vector->valid)
        json_close(&vector->output, ']');
    fingerprint_set_free(&book.fingerprints);
}
