/* The worked examples that came with the design of format 1, before any of this code. */
#include <sodium.h>

#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"

static const struct sample {
    const char *passphrase, *salt, *recipe, *key, *seed;
    uint32_t words[4];
    int clues;
    const char *mask_sha256, *csv_sha256;
} samples[] = {
    {"correct horse battery staple",
     "",
     "passdoku/1 sudoku box=2x2 number=1 base=standard",
     "49ec4c281069d483b6c33767cd70633083f875677976e268b214f20ecb452cfc",
     "bb493b46ee5a92e3635ef57fad0a456d6189f93daf56d1e23e7596c0416411c6",
     {2285684786, 4058618957, 3128100764, 489219859},
     4,
     "d899ed638069ae075b95f2c1d3b7d9f36db3c24811d0d10d140b62441d4210c1",
     "5ef509a60d2d33b6a86b92a2f2c969e0f276fe604e5bc343528b40f1eb21e12b"},
    {"correct horse battery staple",
     "",
     "passdoku/1 sudoku box=2x3 number=1",
     "49ec4c281069d483b6c33767cd70633083f875677976e268b214f20ecb452cfc",
     "b1d20c9c1542bb0f1a1d093514453dbfae075013b4c41291802bc72eb7d337fd",
     {3498462519, 2212741358, 1954691195, 3803214706},
     11,
     "d87759a1478ee82f96d7a66b26876694d84e174a3ea1e910de7698296a26181f",
     "acb08520c126365d35612d07fb965e3720dddab5959dc7deb06fe138fffd9055"},
    {"correct horse battery staple",
     "",
     "passdoku/1 sudoku box=3x3 number=1",
     "49ec4c281069d483b6c33767cd70633083f875677976e268b214f20ecb452cfc",
     "94914b8f20918b3a4e388619b0de7f6bd51af03fecf7c0aaf15836a134b1c721",
     {1087021901, 959080840, 33828586, 829801063},
     24,
     "cc24f0ef70e00745b653dc22ad6f6352eb44e738696f7dd593e534aa2fe73d00",
     "765dbe4c66efa2ae81fbdccab595b7e824ffb91c38e2db96b289c4df59945a41"},
    {"Wei\u00dfm\u00fcller\u2019s caf\u00e9",
     "Winter 2027",
     "passdoku/1 sudoku box=3x3 number=12",
     "a5a19b8a80a397202b952bb127acf072f5dddff36f9b247b3904083af2a22958",
     "05001a83e76b9ee1e3981a31632caed5d3b0ac4253fae0beefb7489a406b8736",
     {418627971, 2120904060, 266040848, 757217754},
     24,
     "bdb174cf34083fe770e107726b4c5678b64723c9667e6b9350de48031fc631ad",
     "d9ec3a614369cb9b90da3fb2a9aad3092e5fe382aab4c1ade92e0c60d46ac15a"},
    {"correct horse battery staple",
     "",
     "passdoku/1 sudoku box=7x7 number=1",
     "49ec4c281069d483b6c33767cd70633083f875677976e268b214f20ecb452cfc",
     "f4dd04e852317695bba3ba3d4a0e57b27e99b3bb873750eff4324613a57b4bdc",
     {2447891318, 3691145818, 3396666892, 158807587},
     1221,
     "babdc359a972aaa088666d66170ee138dbe4318b42642cfc81c21b1589c8bde6",
     "a0f3da7b3bd12a89bbf8399de678f44a0997037d261efd931a63dc25e9c06613"},
};

static void assert_sha256(const uint8_t *bytes, size_t size, const char *hex)
{
    uint8_t digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, bytes, size);
    assert_hex(digest, sizeof digest, hex);
}

static void assert_sample(passdoku_context *context, const struct sample *sample)
{
    uint8_t key[KEY_SIZE];
    assert_int_equal(passdoku_key(context, key, sample->passphrase, strlen(sample->passphrase),
                                  sample->salt, NULL),
                     PASSDOKU_OK);
    assert_hex(key, KEY_SIZE, sample->key);

    struct recipe recipe;
    struct stream stream;
    assert_int_equal(recipe_parse(context, &recipe, sample->recipe), PASSDOKU_OK);
    recipe_stream(&stream, key, &recipe);
    assert_hex(stream.seed, KEY_SIZE, sample->seed);
    for (size_t i = 0; i < COUNT(sample->words); i++)
        assert_int_equal(stream_word(&stream), sample->words[i]);

    passdoku_layout *layout = layout_new(recipe.box);
    struct masked_grid grid;
    uint8_t mask[MAX_MASK_SIZE];
    struct buffer csv = {0};
    assert_true(generate(&grid, layout, key, &recipe));
    assert_int_equal(masked_grid_clues(&grid), sample->clues);
    mask_pack(mask, &grid);
    assert_sha256(mask, mask_size(layout), sample->mask_sha256);
    uint8_t cells[MAX_CELLS];
    const passdoku_puzzle puzzle = masked_grid_view(cells, &grid, VIEW_PUZZLE);
    assert_int_equal(passdoku_write(context, buffer_writer(&csv), &puzzle, PASSDOKU_FORMAT_CSV),
                     PASSDOKU_OK);
    assert_sha256(csv.bytes, csv.size, sample->csv_sha256);
    buffer_free(&csv);
    passdoku_layout_free(layout);
}

TEST(the_puzzles_match)
{
    for (size_t i = 0; i < COUNT(samples); i++)
        assert_sample(context, &samples[i]);
}

static void assert_keystream(passdoku_context *context, int side, size_t size, const char *sha256)
{
    uint8_t key[KEY_SIZE], bytes[1024];
    assert_int_equal(sodium_hex2bin(key, KEY_SIZE, samples[0].key, 64, NULL, NULL, NULL), 0);
    assert_int_equal(passdoku_keystream(context, bytes, size, key, side, side, 0), PASSDOKU_OK);
    assert_sha256(bytes, size, sha256);
}

TEST(the_keystreams_match)
{
    assert_keystream(context, 3, 81,
                     "d53876701292687410630ad659f8d29d415aefb5ccca6f99ac0b32a10ce95b61");
    assert_keystream(context, 7, 600,
                     "027ee7685796c4f8b161363d2e0e40c373c431ab018ddc40b06591aff7a7311c");
}

TEST(a_public_puzzle_answers_bad_questions_safely)
{
    const uint8_t key[KEY_SIZE] = {0};
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_generate(context, &puzzle, key, samples[0].recipe), PASSDOKU_OK);
    assert_int_equal(passdoku_puzzle_solution(puzzle, -1), 0);
    assert_int_equal(passdoku_puzzle_solution(puzzle, 16), 0);
    passdoku_puzzle_free(puzzle);
    assert_failed(context, passdoku_generate(context, &puzzle, key, "sudoku"),
                  PASSDOKU_BAD_ARGUMENT, "recipe");
    assert_null(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_puzzles_match),
        RUN(the_keystreams_match),
        RUN(a_public_puzzle_answers_bad_questions_safely),
    };
    return cmocka_run_group_tests_name("generate/samples", tests, NULL, NULL);
}
