#include "vectors/write/published.h"

#include <string.h>

#include "passdoku/key.h"

#define TEXT(literal) literal, sizeof(literal) - 1

static const uint8_t schema[] = {
#include "schema.inc"
};

const uint8_t published_key[KEY_SIZE] = {
    0x49, 0xec, 0x4c, 0x28, 0x10, 0x69, 0xd4, 0x83, 0xb6, 0xc3, 0x37, 0x67, 0xcd, 0x70, 0x63, 0x30,
    0x83, 0xf8, 0x75, 0x67, 0x79, 0x76, 0xe2, 0x68, 0xb2, 0x14, 0xf2, 0x0e, 0xcb, 0x45, 0x2c, 0xfc,
};

static const struct {
    const char *flag, *comment, *passphrase;
    size_t size;
    const char *salt;
} phrases[] = {
    {NULL, "a salt text", TEXT(PUBLISHED_PASSPHRASE), "Winter 2027"},
    {NULL, "case is kept", TEXT("Correct Horse Battery Staple"), ""},
    {NULL, "spaces at the ends count", TEXT(" " PUBLISHED_PASSPHRASE " "), " "},
    {NULL, "composed accents", TEXT("M\u00fcller"), "caf\u00e9"},
    {NULL, "decomposed accents: the same key", TEXT("Mu\u0308ller"), "cafe\u0301"},
    {NULL, "composed Hangul", TEXT("\ud55c\uae00"), ""},
    {NULL, "decomposed Hangul: the same key", TEXT("\u1112\u1161\u11ab\u1100\u1173\u11af"), ""},
    {NULL, "U+11A7 after a Hangul syllable is kept", TEXT("\uac00\u11a7"), ""},
    {NULL, "marks are put in order", TEXT("q\u0307\u0323"), ""},
    {NULL, "a singleton and a composition exclusion", TEXT("\u212b\u0958"), ""},
    {NULL, "NFC, not NFKC: a ligature stays", TEXT("\ufb01ne"), ""},
    {NULL, "beyond the first plane", TEXT("\U0001f9e9"), ""},
    {NULL, "a leading U+FEFF is kept", TEXT("\ufeffx"), ""},
    {"Empty", "an empty passphrase", TEXT(""), ""},
    {"InvalidUtf8", "Latin-1", TEXT("caf\xe9"), ""},
    {"InvalidUtf8", "an overlong form", TEXT("\xc0\xaf"), ""},
    {"InvalidUtf8", "a surrogate", TEXT("\xed\xa0\x80"), ""},
    {"InvalidUtf8", "Latin-1 in the salt text", TEXT("x"), "caf\xe9"},
    {"Nul", "U+0000", TEXT("a\0b"), ""},
    {"SeveralLines", "a line feed", TEXT("a\nb"), ""},
    {"SeveralLines", "a carriage return", TEXT("a\rb"), ""},
    {"Unassigned", "U+FDD0, which will never be assigned", TEXT("a\xef\xb7\x90"), ""},
};

static void add_long_phrase(json_t *tests, const char *flag, const char *comment, const char *end)
{
    char passphrase[PASSDOKU_MAX_PHRASE + 8];
    memset(passphrase, 'a', PASSDOKU_MAX_PHRASE - 2);
    memcpy(passphrase + PASSDOKU_MAX_PHRASE - 2, end, strlen(end) + 1);
    suite_add(tests, flag, comment, key_input(passphrase, strlen(passphrase), "", KDF_CHEAP));
}

static void add_cost(json_t *tests, const char *flag, const char *comment, passdoku_kdf kdf)
{
    suite_add(tests, flag, comment, key_input(TEXT(PUBLISHED_PASSPHRASE), "", kdf));
}

static void add_keys(json_t *tests)
{
    add_cost(tests, NULL, "\"" PUBLISHED_PASSPHRASE "\" at the default cost", PASSDOKU_KDF_DEFAULT);
    add_cost(tests, NULL, "the least cost", (passdoku_kdf){8, 1, 1});
    add_cost(tests, NULL, "memory that is no multiple of 4", (passdoku_kdf){37, 2, 1});
    add_cost(tests, NULL, "four lanes", (passdoku_kdf){256, 2, 4});
    add_cost(tests, "InvalidCost", "under 8 KiB a lane", (passdoku_kdf){31, 1, 4});
    for (size_t i = 0; i < COUNT(phrases); i++)
        suite_add(tests, phrases[i].flag, phrases[i].comment,
                  key_input(phrases[i].passphrase, phrases[i].size, phrases[i].salt, KDF_CHEAP));
    add_long_phrase(tests, NULL, "4097 bytes that are 4096 in NFC", "u\u0308");
    add_long_phrase(tests, "TooLong", "4097 bytes", "aaa");
}

static void add_recipes(json_t *tests)
{
    static const struct {
        const char *flag, *comment, *recipe;
    } cases[] = {
        {NULL, "a sudoku", "passdoku/1 sudoku box=32x2 number=10 base=standard"},
        {NULL, "a keystream", "passdoku/1 keystream box=2x32 number=4294967296"},
        {"InvalidBox", "one row", "passdoku/1 sudoku box=1x9 number=1"},
        {"InvalidBox", "65 cells", "passdoku/1 sudoku box=5x13 number=1"},
        {"InvalidNumber", "zero", "passdoku/1 sudoku box=3x3 number=0"},
        {"InvalidNumber", "2^64", "passdoku/1 sudoku box=3x3 number=18446744073709551616"},
        {"RecipeSpelling", "a size for a box", "passdoku/1 sudoku box=9 number=1"},
        {"RecipeSpelling", "a leading zero", "passdoku/1 sudoku box=3x3 number=01"},
        {"RecipeSpelling", "another order", "passdoku/1 sudoku number=1 box=3x3"},
        {"RecipeSpelling", "a line ending", "passdoku/1 sudoku box=3x3 number=1\n"},
        {"RecipeSpelling", "a default", "passdoku/1 sudoku box=3x3 number=1 base=mixed"},
        {"RecipeSpelling", "a keystream's base",
         "passdoku/1 keystream box=3x3 number=1 base=standard"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        suite_add(tests, cases[i].flag, cases[i].comment,
                  recipe_input(published_key, cases[i].recipe));
}

static void add_stream(json_t *tests, const char *comment, const char *recipe, int shuffle)
{
    /* Nearly half of all words are rejected for 2^31 + 1, and none for a power of two. */
    static const uint32_t bounds[] = {1,          2,          9,          2401,
                                      0x80000001, 0x80000001, 0x80000001, 0x80000001,
                                      0x80000000, 0xc0000000, 0xffffffff, 49};
    json_t *input = recipe_input(published_key, recipe), *list = json_array();
    for (size_t i = 0; i < COUNT(bounds); i++)
        json_array_append_new(list, json_integer(bounds[i]));
    json_object_set_new(input, "bounds", list);
    json_object_set_new(input, "shuffle", json_integer(shuffle));
    suite_add(tests, NULL, comment, input);
}

static void add_streams(json_t *tests)
{
    add_stream(tests, "the default recipe", "passdoku/1 sudoku box=3x3 number=1", 81);
    add_stream(tests, "an option", "passdoku/1 sudoku box=3x3 number=12 base=standard", 2);
    add_stream(tests, "a long shuffle", "passdoku/1 keystream box=7x7 number=1", 2401);
    add_stream(tests, "the last number", "passdoku/1 sudoku box=2x2 number=18446744073709551615",
               1);
}

static const struct {
    bool slow_dig;
    const char *comment, *recipe;
} grids[] = {
    {false, "the smallest", "passdoku/1 sudoku box=2x2 number=1"},
    {false, "a wide box", "passdoku/1 sudoku box=2x3 number=1"},
    {false, "a tall box", "passdoku/1 sudoku box=3x2 number=1"},
    {false, "the default", "passdoku/1 sudoku box=3x3 number=1"},
    {false, "the standard base", "passdoku/1 sudoku box=3x4 number=2 base=standard"},
    {false, "a keystream's puzzle", "passdoku/1 keystream box=5x2 number=3"},
    {false, "16 symbols", "passdoku/1 sudoku box=4x4 number=1"},
    {true, "more than 32 symbols", "passdoku/1 sudoku box=3x11 number=1"},
    {true, "the largest", "passdoku/1 sudoku box=8x8 number=1"},
};

static void add_base_grids(json_t *tests)
{
    for (size_t i = 0; i < COUNT(grids); i++)
        suite_add(tests, NULL, grids[i].comment, recipe_input(published_key, grids[i].recipe));
}

static void add_digs(json_t *tests)
{
    for (size_t i = 0; i < COUNT(grids); i++)
        suite_add(tests, grids[i].slow_dig ? "Slow" : NULL, grids[i].comment,
                  recipe_input(published_key, grids[i].recipe));
}

static void add_puzzles(json_t *tests)
{
    suite_add(tests, NULL, "\"" PUBLISHED_PASSPHRASE "\" at 9x9",
              puzzle_input(key_input(TEXT(PUBLISHED_PASSPHRASE), "", PASSDOKU_KDF_DEFAULT),
                           "passdoku/1 sudoku box=3x3 number=1"));
    suite_add(tests, NULL, "accents and a salt text",
              puzzle_input(key_input(TEXT("Wei\u00dfm\u00fcller\u2019s caf\u00e9"), "Winter 2027",
                                     PASSDOKU_KDF_DEFAULT),
                           "passdoku/1 sudoku box=3x3 number=12"));
    suite_add(tests, "Slow", "\"" PUBLISHED_PASSPHRASE "\" at 49x49",
              puzzle_input(key_input(TEXT(PUBLISHED_PASSPHRASE), "", PASSDOKU_KDF_DEFAULT),
                           "passdoku/1 sudoku box=7x7 number=1"));
}

/* A suite has `add`, or `try_to_add` if making its inputs can fail. The schema has neither. */
static const struct {
    const char *name, *type;
    void (*add)(json_t *tests);
    passdoku_status (*try_to_add)(passdoku_context *context, json_t *tests);
} files[] = {
    {"key.json", "key", .add = add_keys},
    {"recipe.json", "recipe", .add = add_recipes},
    {"stream.json", "stream", .add = add_streams},
    {"base_grid.json", "base_grid", .add = add_base_grids},
    {"dig.json", "dig", .add = add_digs},
    {"puzzle.json", "puzzle", .add = add_puzzles},
    {"keystream.json", "keystream", .add = add_keystreams},
    {"encrypt.json", "encrypt", .add = add_encryptions},
    {"options_recipe.json", "recipe", .add = add_option_recipes},
    {"options_dig.json", "dig", .add = add_option_digs},
    {"variant_recipe.json", "recipe", .add = add_variant_recipes},
    {"variant_dig.json", "dig", .add = add_variant_digs},
    {"layout_dig.json", "dig", .add = add_layout_digs},
    {"constraint_recipe.json", "recipe", .add = add_constraint_recipes},
    {"constraint_dig.json", "dig", .add = add_constraint_digs},
    {"tour.json", "tour", .add = add_tours},
    {"disguise.json", "disguise", .add = add_disguises},
    {"decrypt.json", "decrypt", .try_to_add = add_tampered_files},
    {"whitened_encrypt.json", "encrypt", .add = add_whitened_encryptions},
    {"whitened_decrypt.json", "decrypt", .try_to_add = add_tampered_whitened_files},
    {"design.json", "design", .add = add_designs},
    {"book.json", "book", .add = add_books},
    {.name = SCHEMA_FILE},
};

const char *published_name(size_t index)
{
    return index < COUNT(files) ? files[index].name : NULL;
}

passdoku_status published_write(passdoku_context *context, struct buffer *text, size_t index)
{
    if (!files[index].type) {
        buffer_add(text, schema, sizeof schema);
        return text->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
    }
    json_t *tests = json_array();
    passdoku_status status = PASSDOKU_OK;
    if (files[index].add)
        files[index].add(tests);
    else
        status = files[index].try_to_add(context, tests);
    if (!status)
        status = suite_write(context, text, files[index].type, tests);
    json_decref(tests);
    return status;
}
