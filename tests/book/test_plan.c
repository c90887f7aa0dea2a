#include "book/plan/plan.h"
#include "support/test.h"

#define TOP "title = T\n"
#define ONE "[A]\ncount = 1\n"
#define FOUR ".1.....3...2.4..\n"

static const char *open_file(void *user, passdoku_reader *reader, const char *name)
{
    static const char *const files[][2] = {
        {"shape.txt", "AABB\nAABB\nCCDD\nCCDD\n"}, {"favourites.csv", FOUR FOUR},
        {"flawed", FOUR ".1.....3...2.4.\n" FOUR}, {"loose", FOUR "1...............\n"},
        {"solved", "1234341221434321\n"},          {"empty", ""}};
    for (size_t i = 0; i < COUNT(files); i++)
        if (strcmp(name, files[i][0]) == 0) {
            *(struct span *)user = span_of_string(files[i][1]);
            *reader = span_reader(user);
            return NULL;
        }
    return "no such file";
}

static void close_file(void *user)
{
    (void)user;
}

static passdoku_status read_span(passdoku_context *context, passdoku_book_plan **plan,
                                 struct span text)
{
    static struct span named;
    return passdoku_book_plan_read(context, plan, span_reader(&text),
                                   &(passdoku_file_opener){open_file, close_file, &named});
}

static passdoku_book_plan *plan_of(passdoku_context *context, const char *text)
{
    passdoku_book_plan *plan;
    if (read_span(context, &plan, span_of_string(text)))
        fail_msg("%s", passdoku_message(context));
    return plan;
}

static void assert_refused(passdoku_context *context, const char *text, const char *words)
{
    passdoku_book_plan *plan;
    assert_failed(context, read_span(context, &plan, span_of_string(text)), PASSDOKU_BAD_ARGUMENT,
                  words);
    assert_null(plan);
}

static void assert_recipe(const struct chapter *chapter, const char *expected)
{
    char line[PASSDOKU_RECIPE_SIZE];
    passdoku_recipe_line(passdoku_series_recipe(chapter->series, 0), line, chapter->first);
    assert_string_equal(line + strlen("passdoku/1 sudoku "), expected);
}

static char *repeated(struct buffer *text, const char *before, const char *piece, int times,
                      const char *after)
{
    text->size = 0;
    buffer_add_text(text, before);
    for (int i = 0; i < times; i++)
        buffer_printf(text, piece, i);
    buffer_add_text(text, after);
    buffer_string(text);
    return (char *)text->bytes;
}

TEST(defaults)
{
    passdoku_book_plan *plan = plan_of(context, TOP ONE);
    assert_true(plan->width == 432 && plan->height == 648 && plan->recipes);
    assert_false(plan->colour || plan->large_print || plan->author || plan->key_settings.salt);
    assert_string_equal(plan->chapters[0].title, "A");
    assert_true(passdoku_book_plan_needs_key(plan));
    passdoku_book_plan_free(plan);
}

TEST(none_is_not_printed)
{
    passdoku_book_plan *plan =
        plan_of(context, TOP "subtitle = none\nauthor = None\ncopyright = none\nfont = none\n" ONE
                             "text = none");
    assert_false(plan->subtitle || plan->author || plan->copyright || plan->font);
    assert_null(plan->chapters[0].text);
    passdoku_book_plan_free(plan);
}

TEST(a_title_comes_through_however_it_is_written)
{
    static const char *const cases[][2] = {
        {"title = Easy; hard: Book #2 = fun", "Easy; hard: Book #2 = fun"},
        {"  Title :\tA\tB  ", "A B"},
        {"title = #1", "#1"},
        {"title = \"Un ; deux\" ; French", "Un ; deux"},
        {"title = \"A\" and \"B\"", "\"A\" and \"B\""},
        {"title = “Ann’s” – 1", "“Ann’s” – 1"},
        {"title = 'Tis the twins'", "'Tis the twins'"},
        {"\u00a0title\u00a0=\u00a0Зима\u00a0", "Зима"},
        {"\xEF\xBB\xBFtitle = BOM\r", "BOM"},
        {"title = Caf\xE9 \x93noir\x94", "Café “noir”"},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_book_plan *plan = plan_of(context, repeated(&text, cases[i][0], "", 0, "\n" ONE));
        assert_string_equal(plan->title, cases[i][1]);
        passdoku_book_plan_free(plan);
    }
    buffer_free(&text);
}

TEST(settings_take_comments_and_any_spelling)
{
    passdoku_book_plan *plan =
        plan_of(context, TOP "COLOR = True\nLarge Print: yes # old eyes\nrecipes = None\n"
                             "key_check = 62D2\nsalt: 'Ann'\\''s ; 1'\nfont = Noto Serif ; nice\n"
                             "  [ A [1] ] ; first\n    count = 40 ; forty\n      --per_page=4\n"
                             "  clues = “40–32”\nvariant = Windoku + Diagonal\nnumber = 7#x\x1a");
    const struct chapter *chapter = plan->chapters;
    assert_true(plan->colour && plan->large_print && !plan->recipes);
    assert_string_equal(plan->key_settings.key_check, "62d2");
    assert_string_equal(plan->key_settings.salt, "Ann's ; 1");
    assert_string_equal(plan->font, "Noto Serif");
    assert_string_equal(chapter->name, "A [1]");
    assert_true(chapter->count == 40 && chapter->per_page == 4);
    assert_int_equal(passdoku_series_stages(chapter->series), 9);
    assert_recipe(chapter, "box=3x3 number=7 clues=40 symmetry=rotate180 variant=diagonal,windoku");
    passdoku_book_plan_free(plan);
}

TEST(paragraphs_go_on_where_they_are_indented_further)
{
    passdoku_book_plan *plan = plan_of(context, "  copyright =\n    Un ; deux\n# a comment\n"
                                                "    #1 trois\n\n\n    Author: Your name\n\n"
                                                "  title = T\n  [A]\n  text = a\n  count = 1\n");
    assert_string_equal(plan->copyright, "Un ; deux #1 trois\nAuthor: Your name");
    assert_string_equal(plan->chapters[0].text, "a");
    passdoku_book_plan_free(plan);
}

TEST(long_lines_and_names_stay_whole)
{
    struct buffer text = {0}, expected = {0};
    for (int times = 90; times < 500; times += times < 100 ? 1 : 399) {
        passdoku_book_plan *plan =
            plan_of(context, repeated(&text, TOP "copyright = ", "я", times, "\n" ONE));
        assert_string_equal(plan->copyright, repeated(&expected, "", "я", times, ""));
        passdoku_book_plan_free(plan);
    }
    passdoku_book_plan *plan = plan_of(context, repeated(&text, TOP "count=1\n[", "я", 200, "]"));
    assert_string_equal(plan->chapters[0].name, repeated(&expected, "", "я", 200, ""));
    passdoku_book_plan_free(plan);
    assert_refused(context, repeated(&text, "# ", "long ", 99, "\ntitel = T"), "line 2: there is");
    buffer_free(&text);
    buffer_free(&expected);
}

TEST(chapters_inherit_replace_and_undo)
{
    passdoku_book_plan *plan = plan_of(
        context, TOP "count = 2\nnumber = 5\nbox = 3x2\nvariant = diagonal\nclues = 20\n"
                     "symmetry = mirror\ncaption = C\nrules = R\nper-page = 2\n"
                     "[All]\n"
                     "[Size]\nsize = 4\nvariant = none\nclues = None\nsymmetry = none\ntitle = S\n"
                     "[Empty]\nvariant =\nclues =\nsymmetry =\ncaption =\nrules = none\n"
                     "[File]\nfile = favourites.csv\n");
    const struct chapter *chapters = plan->chapters;
    assert_recipe(&chapters[0], "box=3x2 number=5 clues=20 symmetry=mirror variant=diagonal");
    assert_string_equal(chapters[0].title, "All");
    assert_recipe(&chapters[1], "box=2x2 number=5");
    assert_string_equal(chapters[1].title, "S");
    assert_recipe(&chapters[2], "box=3x2 number=5 symmetry=rotate180");
    assert_true(!chapters[2].caption && !*chapters[2].rules);

    const passdoku_parser_options reading = passdoku_parser_get_options(chapters[3].parser);
    assert_false(chapters[3].series || chapters[3].count || reading.size || reading.variant);
    assert_int_equal(chapters[3].per_page, 2);
    assert_string_equal(chapters[3].caption, "C");
    passdoku_book_plan_free(plan);
}

TEST(each_refusal_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {ONE, "needs a title"},
        {TOP, "needs a chapter"},
        {TOP "[A]\n", "line 2: [A] needs a count"},
        {TOP "\nauther = x\n", "line 3: there is no key \"auther\"; did you mean author?"},
        {TOP "answers = x\n", "did you mean words.answers?"},
        {TOP "passphrase_file = x\n", "line 2: a book's file takes no passphrase-file"},
        {TOP "Title = U\n", "line 2: title was given in line 1"},
        {TOP ONE "paper = a5\n", "line 4: paper is for the whole book"},
        {TOP "file = empty\n", "line 2: file is for one chapter"},
        {TOP "[\u00e9]\n[e\u0301]\n", "line 3: line 2 has a chapter [\u00e9] already"},
        {TOP "[A] count = 1\n", "line 2: a chapter's heading"},
        {TOP "[ ]\n", "line 2: a chapter needs a name"},
        {TOP "  more of it\ntitel = x\n", "line 2: this is no \"key = value\""},
        {TOP "copyright = x\n  author = y\n", "line 3: this is indented"},
        {TOP "copyright = x\n  [A]\n", "line 3: this is indented"},
        {TOP "copyright = x\n  # y\n", "line 3: this is indented"},
        {"title = T ; or U\n", "line 1: title has a \";\" that may start a comment"},
        {TOP "salt = s # new\n", "line 2: salt has a \"#\""},
        {TOP "symbols = A B C D E F # @ %\n", "line 2: symbols has a \"#\""},
        {TOP "salt = “s”\n", "line 2: salt starts with a quote"},
        {TOP "salt = ''$'\\x00''s'\n", "line 2: salt has a NUL"},
        {TOP "author = \x1b[1m\n", "line 2: author has U+001B"},
        {TOP "words.puzzle = Rätsel\n", "line 2: words.puzzle needs a {}"},
        {TOP "words.answers = {}\n", "line 2: words.answers has no number"},
        {TOP "colour = blue\n", "line 2: colour must be yes or no"},
        {TOP "key-check = 62dx\n", "line 2: a key check has four hex digits"},
        {TOP "kdf-memory = 8\nkdf-lanes = 2\n", "line 2: Argon2id needs"},
        {TOP "per-page = 3\n" ONE "per-page = 1\n", "line 2: per-page must be 1, 2, 4"},
        {TOP "[A]\ncount = 1,000\n", "line 3: count needs a whole number from 1 to 100000"},
        {TOP "count = 50001\n[A]\n[B]\n", "line 4: with [B] the book has over 100000"},
        {TOP ONE "size = 6\nbox = 2x3\n", "line 5: size does not go with box"},
        {TOP ONE "variant = diagonal,kiler\n", "line 4: there is no variant \"kiler\"; did you"},
        {TOP ONE "variant = anti knight\n", "did you mean antiknight?"},
        {TOP ONE "clues = 40-81\n", "line 4: with 81 clues the grid is full"},
        {TOP ONE "difficulty = easy,hard\n", "line 4: difficulty lists 2 tiers"},
        {TOP "clues = 30\n" ONE "variant = killer\n", "line 2: clues does not suit [A]"},
        {TOP "symbols = ABCD\n" ONE "size = 6\n", "line 2: symbols does not suit [A]"},
        {TOP "size = 6\n" ONE "clues = 4\n", "line 5: no 6x6"},
        {TOP ONE "size = 6\nclues = 21\n", "symmetric unless symmetry = none"},
        {TOP ONE "layout = lost\n", "line 4: lost: no such file"},
        {TOP "[A]\nfile = lost\n", "line 3: lost: no such file"},
        {TOP "[A]\nfile = empty\n", "line 3: empty: no puzzle"},
        {TOP "[A]\nfile = flawed\n", "line 3: flawed, line 2:"},
        {TOP "[A]\nfile = loose\n", "line 3: loose, line 2: the puzzle has multiple solutions"},
        {TOP "[A]\nfile = solved\n", "line 3: solved, line 1: the grid is full"},
        {TOP "[A]\nfile = favourites.csv\ncount = 3\n", "line 4: count is 3, but favourites.csv"},
        {TOP "[A]\nfile = favourites.csv\nclues = 9\n", "line 4: clues is for puzzles that are"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(context, cases[i][0], cases[i][1]);
}

TEST(limits)
{
    struct buffer text = {0};
    assert_refused(context, repeated(&text, "title = ", "я", 201, ""), "over 200 characters");
    assert_refused(context, repeated(&text, "rules = ", "x", 20001, ""), "over 20000 characters");
    assert_refused(context, repeated(&text, "", "[%d]\n", 1001, ""), "line 1001: a book has up to");
    assert_refused(context, repeated(&text, "", "#%999d\n", 1100, ""), "up to 1 MiB");
    buffer_free(&text);

    passdoku_book_plan *plan;
    assert_failed(context, read_span(context, &plan, span_of("title = a\0b", 11)),
                  PASSDOKU_BAD_ARGUMENT, "line 1: this is no plain text");
    struct span file = span_of_string(TOP "[A]\nfile = x\n");
    assert_failed(context, passdoku_book_plan_read(context, &plan, span_reader(&file), NULL),
                  PASSDOKU_BAD_ARGUMENT, "opens no files");
}

/* Switches on the keys, their further lines and the chapters. */
static void uncomment(struct buffer *text, const char *line)
{
    for (size_t size; *line; line += size) {
        size = strcspn(line, "\n") + 1;
        const size_t word = *line == '#' ? 2 + strcspn(line + 2, " \n") : 0;
        const bool more =
            !strncmp(line, "#     ", 6) && strncmp(line + 6, "passdoku book", 13) != 0;
        const size_t skip =
            word && (more || line[2] == '[' || !strncmp(line + word, " =", 2)) ? 2 : 0;
        buffer_add(text, line + skip, size - skip);
    }
}

TEST(the_example_shows_every_key_and_works_with_them_all)
{
    struct buffer text = {0};
    uncomment(&text, passdoku_book_plan_example());
    passdoku_book_plan *plan = plan_of(context, buffer_string(&text));
    for (enum book_key key = 0; key < BOOK_KEYS; key++) {
        bool shown = false;
        for (int i = 0; i < plan->sections.count; i++)
            shown |= plan->sections.items[i].values[key].line > 0;
        assert_true(shown);
    }
    for (enum word word = 0; word < WORDS; word++)
        assert_string_equal(plan->words[word], word_texts[word].english);
    passdoku_book_plan_free(plan);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(defaults),
        RUN(none_is_not_printed),
        RUN(a_title_comes_through_however_it_is_written),
        RUN(settings_take_comments_and_any_spelling),
        RUN(paragraphs_go_on_where_they_are_indented_further),
        RUN(long_lines_and_names_stay_whole),
        RUN(chapters_inherit_replace_and_undo),
        RUN(each_refusal_names_its_line_and_cause),
        RUN(limits),
        RUN(the_example_shows_every_key_and_works_with_them_all),
    };
    return cmocka_run_group_tests_name("book/plan", tests, NULL, NULL);
}
