#include "support/test.h"

#define NINE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SIX "1.....\n.2....\n..3...\n...4..\n....5.\n.....6\n"
#define MAP "AAAB\nCABB\nCCDB\nCDDD\n"

static ptrdiff_t read_string(void *user, uint8_t *bytes, size_t size)
{
    const char **text = user;
    if (!*text)
        return -1;
    size = MIN(size, strlen(*text));
    memcpy(bytes, *text, size);
    *text += size;
    return (ptrdiff_t)size;
}

#define READER(text) ((passdoku_reader){read_string, &(const char *){text}})

/* The parser is gone before the entries are looked at. */
static passdoku_collection *read_all(passdoku_context *context, passdoku_parser_options options,
                                     const char *text)
{
    passdoku_parser *parser;
    passdoku_collection *collection;
    assert_int_equal(passdoku_parser_new(context, &parser, &options), PASSDOKU_OK);
    assert_int_equal(passdoku_read_all(context, &collection, parser, READER(text)), PASSDOKU_OK);
    passdoku_parser_free(parser);
    return collection;
}

static const passdoku_puzzle *puzzle_at(const passdoku_collection *collection, size_t index)
{
    const passdoku_puzzle *puzzle =
        passdoku_entry_puzzle(passdoku_collection_entry(collection, index));
    assert_non_null(puzzle);
    return puzzle;
}

static void assert_error(const passdoku_collection *collection, size_t index, const char *error)
{
    const passdoku_entry *entry = passdoku_collection_entry(collection, index);
    assert_null(passdoku_entry_puzzle(entry));
    assert_string_equal(passdoku_entry_error(entry), error);
}

TEST(a_string_gives_its_one_puzzle)
{
    static const char *const texts[] = {NINE, "{\"puzzle\": \"" NINE "\"}",
                                        "<opensudoku><game data=\"" NINE "\"/></opensudoku>"};
    passdoku_puzzle *puzzle;
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_int_equal(passdoku_parse(context, &puzzle, texts[i]), PASSDOKU_OK);
        assert_int_equal(passdoku_puzzle_clue_count(puzzle), 30);
        assert_int_equal(passdoku_puzzle_clue(puzzle, 80), 9);
        passdoku_puzzle_free(puzzle);
    }
    static const char *const wrong[][2] = {{"", "no puzzle"},
                                           {NINE "\n" NINE, "line 2: this is a second puzzle"},
                                           {NINE "1", "line 1: 82 cells"}};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_failed(context, passdoku_parse(context, &puzzle, wrong[i][0]), PASSDOKU_BAD_ARGUMENT,
                      wrong[i][1]);
        assert_null(puzzle);
    }
}

static bool count_to_two(void *count, const passdoku_entry *entry)
{
    (void)entry;
    return ++*(int *)count < 2;
}

TEST(a_handler_may_end_the_reading)
{
    static const char *const texts[] = {
        NINE "\n" NINE "\n" NINE, "[\"" NINE "\", \"" NINE "\", \"" NINE "\"]",
        "<opensudoku><game data='" NINE "'/><game data='" NINE "'/><game/></opensudoku>"};
    passdoku_parser *parser;
    assert_int_equal(passdoku_parser_new(context, &parser, NULL), PASSDOKU_OK);
    for (size_t i = 0; i < COUNT(texts); i++) {
        int count = 0;
        assert_int_equal(passdoku_read(context, parser, READER(texts[i]), count_to_two, &count),
                         PASSDOKU_OK);
        assert_int_equal(count, 2);
    }
    passdoku_parser_free(parser);
}

static bool cancel(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return false;
}

TEST(reading_all_fails_with_the_reader_or_is_cancelled)
{
    passdoku_collection *collection;
    assert_int_equal(passdoku_read_all(context, &collection, NULL, READER(NULL)),
                     PASSDOKU_IO_FAILED);
    assert_null(collection);
    passdoku_set_progress(context, cancel, NULL);
    assert_int_equal(passdoku_read_all(context, &collection, NULL, READER(NINE)),
                     PASSDOKU_CANCELLED);
    assert_null(collection);
}

TEST(entries_keep_their_symbols_and_layouts)
{
    passdoku_collection *collection = read_all(
        context, (passdoku_parser_options){0},
        "# symbols: WORD\nW...\n.O..\n..R.\n...D\n# symbols: PLAY\nP...\n.L..\n..A.\n...Y\n\n" NINE
        "\n" NINE "1\n");
    assert_int_equal(passdoku_collection_count(collection), 4);
    assert_string_equal(passdoku_puzzle_symbol(puzzle_at(collection, 0), 2), "O");
    assert_string_equal(passdoku_puzzle_symbol(puzzle_at(collection, 1), 2), "L");
    assert_int_equal(passdoku_puzzle_size(puzzle_at(collection, 2)), 9);
    assert_int_equal(passdoku_entry_line(passdoku_collection_entry(collection, 2)), 12);
    assert_error(collection, 3, "line 13: 82 cells, but 9x9 on one line is 81");
    assert_null(passdoku_collection_entry(collection, 4));
    passdoku_collection_free(collection);
}

TEST(clues_that_wait_for_their_map_keep_their_symbols)
{
    passdoku_collection *collection =
        read_all(context, (passdoku_parser_options){.variant = "jigsaw"},
                 "# symbols: WORD\nW...\n.O..\n..R.\n....\n# symbols: ABCD\n" MAP);
    assert_string_equal(passdoku_puzzle_symbol(puzzle_at(collection, 0), 2), "O");
    passdoku_collection_free(collection);
}

TEST(a_collection_grows_without_moving_its_entries_and_is_used_again)
{
    passdoku_collection *one = read_all(context, (passdoku_parser_options){0}, NINE), *many;
    const passdoku_entry *entry = passdoku_collection_entry(one, 0);
    assert_int_equal(passdoku_collection_new(context, &many), PASSDOKU_OK);
    for (int round = 0; round < 2; round++) {
        passdoku_collection_clear(many);
        assert_int_equal(passdoku_collection_add_error(context, many, 7, "why"), PASSDOKU_OK);
        assert_int_equal(passdoku_collection_add_error(context, many, 0, "why"), PASSDOKU_OK);
        const passdoku_entry *first = passdoku_collection_entry(many, 0);
        for (int i = 0; i < 1000; i++)
            assert_int_equal(passdoku_collection_add(context, many, entry), PASSDOKU_OK);
        assert_ptr_equal(passdoku_collection_entry(many, 0), first);
    }
    passdoku_collection_free(one);
    assert_int_equal(passdoku_collection_count(many), 1002);
    assert_error(many, 0, "line 7: why");
    assert_error(many, 1, "why");
    for (size_t i = 2; i < 1002; i++)
        assert_int_equal(passdoku_puzzle_clue_count(puzzle_at(many, i)), 30);
    passdoku_collection_free(many);
}

TEST(options_tell_what_a_file_does_not_show)
{
    passdoku_collection *collection =
        read_all(context, (passdoku_parser_options){.box = {3, 2}, .variant = "diagonal"}, SIX);
    const passdoku_layout *read = passdoku_puzzle_layout(puzzle_at(collection, 0));
    assert_int_equal(passdoku_layout_box(read).rows, 3);
    assert_string_equal(passdoku_layout_variant(read), "diagonal");
    passdoku_collection_free(collection);

    passdoku_layout *layout;
    assert_int_equal(passdoku_read_layout(context, &layout, READER(MAP), 0), PASSDOKU_OK);
    collection = read_all(context, (passdoku_parser_options){.layout = layout}, "1..............2");
    passdoku_layout_free(layout);
    assert_string_equal(passdoku_layout_variant(passdoku_puzzle_layout(puzzle_at(collection, 0))),
                        "jigsaw");
    passdoku_collection_free(collection);
}

TEST(options_that_cannot_hold_are_refused)
{
    passdoku_layout *layout;
    passdoku_symbols *symbols;
    assert_int_equal(passdoku_read_layout(context, &layout, READER(MAP), -1),
                     PASSDOKU_BAD_ARGUMENT);
    assert_int_equal(passdoku_read_layout(context, &layout, READER(MAP), 4), PASSDOKU_OK);
    assert_int_equal(passdoku_symbols_parse(context, &symbols, "WORD"), PASSDOKU_OK);
    const passdoku_parser_options wrong[] = {
        {.size = -1},
        {.size = 7},
        {.size = 1000},
        {.box = {3, 0}},
        {.box = {-2, -2}},
        {.size = 9, .box = {2, 3}},
        {.variant = "nosuch"},
        {.size = 6, .variant = "windoku"},
        {.size = 9, .symbols = symbols},
        {.size = 9, .layout = layout},
        {.box = {2, 2}, .layout = layout},
        {.variant = "twin", .layout = layout},
    };
    for (size_t i = 0; i < COUNT(wrong); i++) {
        passdoku_parser *parser;
        assert_int_equal(passdoku_parser_new(context, &parser, &wrong[i]), PASSDOKU_BAD_ARGUMENT);
        assert_null(parser);
    }
    passdoku_symbols_free(symbols);
    passdoku_layout_free(layout);
}

TEST(advice_has_the_wording_of_the_program)
{
    static const char *const cases[][2] = {
        {NULL, "line 3: this is a map of a jigsaw's pieces; choose the variant jigsaw"},
        {"press \"{}\"{}", "line 3: this is a map of a jigsaw's pieces; press \"jigsaw\""},
        {"", "line 3: this is a map of a jigsaw's pieces"},
    };
    passdoku_parser *parser;
    assert_int_equal(passdoku_parser_new(context, &parser, NULL), PASSDOKU_OK);
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_collection *collection;
        if (cases[i][0])
            assert_int_equal(
                passdoku_parser_set_advice(context, parser, PASSDOKU_ADVICE_VARIANT, cases[i][0]),
                PASSDOKU_OK);
        assert_int_equal(passdoku_read_all(context, &collection, parser, READER(NINE "\n\n" MAP)),
                         PASSDOKU_OK);
        assert_error(collection, 1, cases[i][1]);
        passdoku_collection_free(collection);
    }
    assert_int_equal(passdoku_parser_set_advice(context, NULL, PASSDOKU_ADVICE_BOX, ""),
                     PASSDOKU_BAD_ARGUMENT);
    assert_int_equal(passdoku_parser_set_advice(context, parser, (passdoku_advice)99, ""),
                     PASSDOKU_BAD_ARGUMENT);
    assert_int_equal(passdoku_parser_set_advice(context, parser, PASSDOKU_ADVICE_BOX, NINE),
                     PASSDOKU_BAD_ARGUMENT);
    passdoku_parser_free(parser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_string_gives_its_one_puzzle),
        RUN(a_handler_may_end_the_reading),
        RUN(reading_all_fails_with_the_reader_or_is_cancelled),
        RUN(entries_keep_their_symbols_and_layouts),
        RUN(clues_that_wait_for_their_map_keep_their_symbols),
        RUN(a_collection_grows_without_moving_its_entries_and_is_used_again),
        RUN(options_tell_what_a_file_does_not_show),
        RUN(options_that_cannot_hold_are_refused),
        RUN(advice_has_the_wording_of_the_program),
    };
    return cmocka_run_group_tests_name("formats/public_read", tests, NULL, NULL);
}
