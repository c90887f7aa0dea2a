/* Pictures and books, as a caller of the library sees them. */
#include "support/test.h"

#define NO_FONT_HAS "\xf4\x8f\xbf\xbd" /* U+10FFFD, for private use */

static const uint8_t clues[] = {1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4};
static const uint8_t solution[] = {1, 2, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 3, 4};
static passdoku_puzzle *puzzle;

static struct file {
    uint8_t bytes[1 << 18];
    size_t size;
} one, other;

static bool add_to_file(void *user, const uint8_t *bytes, size_t size)
{
    struct file *file = user;
    if (size > sizeof file->bytes - file->size)
        return false;
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return true;
}

static passdoku_writer into(struct file *file)
{
    file->size = 0;
    return (passdoku_writer){add_to_file, file};
}

static bool holds(const struct file *file, const char *text)
{
    return memmem(file->bytes, file->size, text, strlen(text));
}

static passdoku_status add(passdoku_context *context, passdoku_book *book,
                           const passdoku_puzzle *added, uint64_t number)
{
    return passdoku_book_add(context, book, added, number, PASSDOKU_TIER_EASY, solution);
}

TEST(each_picture_comes_in_each_format)
{
    static const char *const starts[] = {
        [PASSDOKU_SVG] = "<?xml", [PASSDOKU_PNG] = "\x89PNG\r", [PASSDOKU_PDF] = "%PDF-"};
    passdoku_tour *tour;
    assert_false(passdoku_tour_find(context, &tour, 3, 4, false, NULL, 0));
    for (passdoku_picture_format format = 0; format <= PASSDOKU_PDF; format++) {
        assert_false(passdoku_draw(context, into(&one), puzzle, format));
        assert_memory_equal(one.bytes, starts[format], 5);
        assert_false(passdoku_draw_mask(context, into(&one), puzzle, format));
        assert_memory_equal(one.bytes, starts[format], 5);
        assert_false(passdoku_draw_tour(context, into(&one), tour, NULL, NULL, format));
        assert_memory_equal(one.bytes, starts[format], 5);
    }
    assert_false(passdoku_draw_mask(context, into(&one), puzzle, PASSDOKU_SVG));
    assert_true(holds(&one, "width=\"176px\"")); /* four cells of 40, and the margins */

    const passdoku_picture_format none = PASSDOKU_PDF + 1;
    assert_failed(context, passdoku_draw(context, into(&one), puzzle, none), PASSDOKU_BAD_ARGUMENT,
                  "format");
    assert_failed(context, passdoku_draw_mask(context, into(&one), puzzle, none),
                  PASSDOKU_BAD_ARGUMENT, "format");
    assert_failed(context, passdoku_draw_tour(context, into(&one), tour, NULL, NULL, none),
                  PASSDOKU_BAD_ARGUMENT, "format");
    passdoku_tour_free(tour);
}

static void make_book(passdoku_context *context, struct file *file, FILE *spool)
{
    const passdoku_book_options options = {PASSDOKU_PDF, .per_page = 2, .title = "Week 1",
                                           .answers_at_back = true, .spool = spool};
    passdoku_book *book;
    assert_false(passdoku_book_new(context, &book, into(file), &options));
    for (uint64_t number = 1; number <= 5; number++)
        assert_false(add(context, book, puzzle, number));
    assert_true(file->size); /* the first pages do not wait for the end */
    assert_false(passdoku_book_finish(context, book));
    assert_false(passdoku_book_get_warnings(book).illegible);
    assert_failed(context, add(context, book, puzzle, 6), PASSDOKU_BAD_ARGUMENT, "finished");
    passdoku_book_free(book);
}

TEST(answers_may_wait_in_memory_or_in_a_file)
{
    FILE *spool = tmpfile();
    make_book(context, &one, NULL);
    fputs("what an earlier book left", spool);
    make_book(context, &other, spool);
    assert_true(ftell(spool) > 100);
    fclose(spool);
    assert_true(holds(&one, "/Count 4")); /* three pages of puzzles, and one of answers */
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.bytes, other.bytes, one.size);
}

TEST(a_book_refuses_bad_options)
{
    const passdoku_book_options wrong[] = {
        {.per_page = 3},
        {.per_page = -1},
        {.width = 500},
        {.width = 1e9, .height = 1e9},
        {.answers_at_back = true},
        {.title = "a\xff"},
    };
    for (size_t i = 0; i < COUNT(wrong); i++) {
        passdoku_book *book;
        assert_int_equal(passdoku_book_new(context, &book, into(&one), &wrong[i]),
                         PASSDOKU_BAD_ARGUMENT);
        assert_null(book);
    }
}

TEST(a_bad_argument_leaves_a_book_sound)
{
    passdoku_book *book;
    assert_false(passdoku_book_new(context, &book, into(&one), NULL));
    assert_failed(context,
                  passdoku_book_add(context, book, puzzle, 1, PASSDOKU_TIER_EXTREME + 1, NULL),
                  PASSDOKU_BAD_ARGUMENT, "tier");
    assert_failed(context, passdoku_book_add(context, book, puzzle, 1, PASSDOKU_TIER_NONE, clues),
                  PASSDOKU_BAD_ARGUMENT, "solution");
    assert_false(add(context, book, puzzle, 1));
    assert_failed(context, add(context, book, puzzle, 2), PASSDOKU_BAD_ARGUMENT, "one page");
    assert_false(passdoku_book_finish(context, book));
    assert_true(holds(&one, "</svg>"));
    passdoku_book_free(book);
}

TEST(a_spoiled_picture_is_a_status_and_is_not_written)
{
    assert_false(passdoku_draw_check_text(context, "title", "Week 1"));
    assert_failed(context, passdoku_draw_check_text(context, "title", NO_FONT_HAS),
                  PASSDOKU_CANNOT_DRAW, "title: no font");
    assert_failed(context, passdoku_draw_check_text(context, "title", "\xff"),
                  PASSDOKU_BAD_ARGUMENT, "UTF-8");

    passdoku_symbols *symbols;
    passdoku_puzzle *odd;
    assert_false(passdoku_symbols_parse(context, &symbols, "a,b,c," NO_FONT_HAS));
    assert_false(passdoku_puzzle_of_layout(context, &odd, passdoku_puzzle_layout(puzzle), clues,
                                           NULL, symbols));
    assert_failed(context, passdoku_draw(context, into(&one), odd, PASSDOKU_PNG),
                  PASSDOKU_CANNOT_DRAW, "U+10FFFD");
    assert_int_equal(one.size, 0);

    passdoku_book *book;
    assert_false(passdoku_book_new(context, &book, into(&one),
                                   &(passdoku_book_options){.format = PASSDOKU_PDF}));
    assert_false(add(context, book, puzzle, 1));
    const size_t size = one.size;
    assert_failed(context, add(context, book, odd, 2), PASSDOKU_CANNOT_DRAW,
                  "the symbols of puzzle 2");
    assert_failed(context, add(context, book, puzzle, 3), PASSDOKU_CANNOT_DRAW,
                  "the symbols of puzzle 2");
    assert_failed(context, passdoku_book_finish(context, book), PASSDOKU_CANNOT_DRAW,
                  "the symbols of puzzle 2");
    passdoku_book_free(book);
    assert_int_equal(one.size, size);
    passdoku_puzzle_free(odd);
    passdoku_symbols_free(symbols);
}

TEST(a_page_without_room_or_a_full_writer_fails)
{
    passdoku_book *book;
    const passdoku_book_options options = {.width = 144, .height = 144, .per_page = 6};
    assert_false(passdoku_book_new(context, &book, into(&one), &options));
    assert_false(add(context, book, puzzle, 1));
    assert_failed(context, passdoku_book_finish(context, book), PASSDOKU_CANNOT_DRAW, "no room");
    assert_true(passdoku_book_get_warnings(book).cramped);
    passdoku_book_free(book);

    const passdoku_writer full = into(&one);
    one.size = sizeof one.bytes;
    assert_failed(context, passdoku_draw(context, full, puzzle, PASSDOKU_SVG), PASSDOKU_IO_FAILED,
                  "write");
}

TEST(a_board_may_be_too_large)
{
    assert_false(passdoku_draw_check_board(context, (passdoku_board){101, 101}, false));
    assert_failed(context, passdoku_draw_check_board(context, (passdoku_board){101, 101}, true),
                  PASSDOKU_BAD_ARGUMENT, "100 rows");
    assert_failed(context, passdoku_draw_check_board(context, (passdoku_board){1001, 1000}, false),
                  PASSDOKU_BAD_ARGUMENT, "1000000 squares");
    assert_int_equal(passdoku_draw_check_board(context, (passdoku_board){-1, 8}, false),
                     PASSDOKU_BAD_ARGUMENT);
}

TEST(a_layout_tells_how_it_looks)
{
    passdoku_layout *layout;
    passdoku_cell_look cells[81];
    int rows, columns;
    const char *rules;
    assert_false(passdoku_layout_new(context, &layout, (passdoku_box){3, 3}, "diagonal,windoku"));
    assert_false(passdoku_draw_check_layout(context, layout));
    assert_false(passdoku_layout_look(context, cells, &rows, &columns, layout));
    assert_true(rows == 9 && columns == 9 && cells[11].row == 1 && cells[11].column == 2);
    assert_true(cells[0].falling && !cells[0].rising && cells[40].rising && !cells[1].falling);
    assert_true(cells[1].background == 0xffffff && cells[0].background != 0xffffff);
    assert_true(cells[0].tile == cells[2].tile && cells[2].tile != cells[3].tile);
    assert_false(passdoku_layout_rules(context, &rules, layout));
    assert_non_null(strstr(
        rules, "no symbol repeats in a row, column, box, marked diagonal or shaded window."));
    passdoku_layout_free(layout);

    assert_false(passdoku_layout_rules(context, &rules, passdoku_puzzle_layout(puzzle)));
    assert_string_equal(rules, "");
}

static int set_up(void **state)
{
    (void)state;
    passdoku_context *context = passdoku_new();
    const bool failed = !context || passdoku_puzzle_new(context, &puzzle, 2, 2, clues);
    passdoku_free(context);
    return failed;
}

static int tear_down(void **state)
{
    (void)state;
    passdoku_puzzle_free(puzzle);
    return 0;
}

TEST(an_svg_repeats_and_shares_no_id_with_another)
{
    assert_false(passdoku_draw(context, into(&one), puzzle, PASSDOKU_SVG));
    assert_false(passdoku_draw(context, into(&other), puzzle, PASSDOKU_SVG));
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.bytes, other.bytes, one.size);

    passdoku_puzzle *full;
    assert_false(passdoku_puzzle_new(context, &full, 2, 2, solution));
    assert_false(passdoku_draw(context, into(&other), full, PASSDOKU_SVG));
    passdoku_puzzle_free(full);
    one.bytes[one.size] = '\0';
    int references = 0;
    for (const char *at = (const char *)one.bytes; (at = strstr(at, "href=\"#")); references++) {
        char id[64];
        at += strlen("href=\"#");
        snprintf(id, sizeof id, "id=\"%.*s\"", (int)strcspn(at, "\""), at);
        assert_true(holds(&one, id) && !holds(&other, id));
    }
    assert_true(references >= 4);
}

static int glyphs_in(const struct file *svg)
{
    int count = 0;
    for (size_t at = 0; at + 4 <= svg->size; at++)
        count += memcmp(svg->bytes + at, "<use", 4) == 0;
    return count;
}

TEST(a_lone_puzzle_has_the_number_of_its_recipe_or_none)
{
    assert_false(passdoku_draw(context, into(&one), puzzle, PASSDOKU_SVG));
    assert_int_equal(glyphs_in(&one), 4); /* its clues */

    passdoku_puzzle *made;
    passdoku_book *book;
    assert_false(passdoku_generate(context, &made, (const uint8_t[PASSDOKU_KEY_SIZE]){0},
                                   "passdoku/1 sudoku box=2x2 number=27"));
    assert_false(passdoku_draw(context, into(&one), made, PASSDOKU_SVG));
    assert_false(passdoku_book_new(context, &book, into(&other), NULL));
    assert_false(passdoku_book_add(context, book, made, 27, PASSDOKU_TIER_NONE, NULL));
    assert_false(passdoku_book_finish(context, book));
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.bytes, other.bytes, one.size);
    passdoku_book_free(book);
    passdoku_puzzle_free(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_picture_comes_in_each_format),
        RUN(answers_may_wait_in_memory_or_in_a_file),
        RUN(a_book_refuses_bad_options),
        RUN(a_bad_argument_leaves_a_book_sound),
        RUN(a_spoiled_picture_is_a_status_and_is_not_written),
        RUN(a_page_without_room_or_a_full_writer_fails),
        RUN(a_board_may_be_too_large),
        RUN(a_layout_tells_how_it_looks),
        RUN(an_svg_repeats_and_shares_no_id_with_another),
        RUN(a_lone_puzzle_has_the_number_of_its_recipe_or_none),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
