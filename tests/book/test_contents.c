/* Which puzzles a book gets. Each is kept as a line: its chapter, its tier, and its recipe or
 * clues. */
#include <pthread.h>

#include "book/contents/contents.h"
#include "book/selection/selection.h"
#include "sudoku/grid/puzzle.h"
#include "support/generated.h"

struct trial {
    const char *file; /* the text of any file that the book names */
    struct span unread;
    struct buffer lines, warnings;
};

static const char *open_file(void *user, passdoku_reader *reader, const char *name)
{
    struct trial *trial = user;
    (void)name;
    trial->unread = span_of_string(trial->file);
    *reader = span_reader(&trial->unread);
    return NULL;
}

static void close_file(void *user)
{
    (void)user;
}

static void keep_warning(void *trial, const char *warning)
{
    buffer_printf(&((struct trial *)trial)->warnings, "%s\n", warning);
}

static passdoku_status encode(passdoku_context *context, struct buffer *record,
                              const passdoku_puzzle *puzzle, passdoku_tier tier,
                              const struct chapter *chapter)
{
    (void)context;
    const char *recipe = passdoku_puzzle_recipe(puzzle);
    buffer_printf(record, "%s %s %s", chapter->name, passdoku_tier_name(tier),
                  recipe ? recipe : "");
    for (int cell = 0; !recipe && cell < puzzle->layout->cells; cell++)
        buffer_add_char(record, (char)((puzzle->clues[cell] ? '0' : '`') + puzzle->solution[cell]));
    buffer_add_char(record, '\n');
    return PASSDOKU_OK;
}

static passdoku_book_plan *plan_of(passdoku_context *context, struct trial *trial,
                                   const char *chapters)
{
    struct buffer text = {0};
    buffer_printf(&text, "title = T\n%s", chapters);
    struct span unread = buffer_span(&text);
    const passdoku_file_opener opener = {open_file, close_file, trial};
    passdoku_book_plan *plan;
    if (passdoku_book_plan_read(context, &plan, span_reader(&unread), &opener))
        fail_msg("%s", passdoku_message(context));
    buffer_free(&text);
    return plan;
}

static passdoku_status make(passdoku_context *context, struct trial *trial, const char *chapters)
{
    passdoku_book_plan *plan = plan_of(context, trial, chapters);
    const passdoku_book_plan_options options = {test_key, .warn = keep_warning, .user = trial};
    struct book_contents contents;
    trial->lines.size = trial->warnings.size = 0;
    const passdoku_status status = book_contents_make(context, &contents, plan, &options, encode);
    for (size_t i = 0; !status && i < contents.count; i++) {
        const struct spool_record record = contents.entries[i].record;
        assert_int_equal(
            spool_read(context, &contents.spool, buffer_extend(&trial->lines, record.size), record),
            PASSDOKU_OK);
    }
    book_contents_free(&contents);
    passdoku_book_plan_free(plan);
    return status;
}

static const char *made(passdoku_context *context, struct trial *trial, const char *chapters)
{
    if (make(context, trial, chapters))
        fail_msg("%s", passdoku_message(context));
    return buffer_string(&trial->lines);
}

static void trial_free(struct trial *trial)
{
    buffer_free(&trial->lines);
    buffer_free(&trial->warnings);
}

/* Returns how many lines there are. */
static int assert_lines_within(const char *lines, const char *whole)
{
    int count = 0;
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1, count++) {
        const size_t size = (size_t)(end + 1 - lines);
        whole = memmem(whole, strlen(whole), lines, size);
        assert_non_null(whole);
    }
    return count;
}

/* ---- From recipes ---- */

#define SMALL "size = 4\nsymmetry = none\ndifficulty = easy,easy,easy,easy\nclues = 8-6\n"

TEST(growing_a_chapter_keeps_its_puzzles_and_their_order_despite_repeats)
{
    struct trial fewer = {0}, more = {0};
    assert_int_equal(assert_lines_within(made(context, &fewer, "[a]\n" SMALL "count = 101"),
                                         made(context, &more, "[a]\n" SMALL "count = 120")),
                     101);
    trial_free(&fewer);
    trial_free(&more);
}

TEST(a_chapter_does_not_depend_on_the_others)
{
    struct trial alone = {0}, among = {0};
    made(context, &alone, "size = 6\n[b]\ncount = 5");
    made(context, &among, "size = 6\n[a]\ncount = 7\n[b]\ncount = 5\n[c]\ncount = 1");
    assert_int_equal(assert_lines_within(buffer_string(&alone.lines), buffer_string(&among.lines)),
                     5);
    trial_free(&alone);
    trial_free(&among);
}

static passdoku_form form_of_line(passdoku_context *context, const char *line)
{
    char recipe[PASSDOKU_RECIPE_SIZE] = "";
    const char *start = strstr(line, "passdoku/1");
    memcpy(recipe, start, strcspn(start, "\n"));
    passdoku_puzzle *puzzle;
    passdoku_form form;
    assert_int_equal(passdoku_generate(context, &puzzle, test_key, recipe), PASSDOKU_OK);
    assert_int_equal(passdoku_canonical_form(context, &form, puzzle), PASSDOKU_OK);
    passdoku_puzzle_free(puzzle);
    return form;
}

TEST(no_puzzle_comes_twice_in_a_book)
{
    struct trial trial = {0};
    passdoku_form forms[30];
    const char *line =
        made(context, &trial, "size = 4\nclues = 8\n[a]\ncount = 15\n[b]\ncount = 15");
    for (size_t i = 0; i < COUNT(forms); i++, line = strchr(line, '\n') + 1) {
        forms[i] = form_of_line(context, line);
        for (size_t j = 0; j < i; j++)
            assert_memory_not_equal(&forms[i], &forms[j], sizeof *forms);
    }
    trial_free(&trial);
}

/* As the vectors do: one pick at a time, with no slots. Returns how many it skipped. */
static int assert_has_each_pick(passdoku_context *context, const char *lines,
                                const struct chapter *chapter)
{
    struct selection selection;
    struct fingerprint_set book = {0};
    int skipped = 0;
    assert_true(selection_start(&selection, chapter->series, chapter->first));
    while (selection.kept < chapter->count) {
        struct pick pick = selection_peek(&selection, 0);
        passdoku_puzzle *puzzle;
        pick_make(context, &pick, &puzzle, test_key, chapter->series);
        if (selection_judge(&selection, &pick, &book) == PICK_KEPT) {
            assert_true(fingerprint_set_add(&book, pick.fingerprint, 0));
            assert_of(puzzle, strstr(lines, passdoku_puzzle_recipe(puzzle)));
        } else {
            skipped++;
        }
        passdoku_puzzle_free(puzzle);
    }
    selection_free(&selection);
    fingerprint_set_free(&book);
    return skipped;
}

TEST(making_picks_ahead_on_any_number_of_threads_changes_nothing)
{
    static const char *const books[] = {"[a]\n" SMALL "count = 200",
                                        "[a]\nsize = 6\nclues = 8\ncount = 2\nnumber = 3"};
    for (size_t i = 0; i < COUNT(books); i++) {
        struct trial one = {0}, three = {0};
        passdoku_set_jobs(context, 1);
        const char *lines = made(context, &one, books[i]);
        passdoku_set_jobs(context, 3);
        assert_string_equal(made(context, &three, books[i]), lines);
        passdoku_book_plan *plan = plan_of(context, &one, books[i]);
        assert_true(assert_has_each_pick(context, lines, plan->chapters) > 0);
        passdoku_book_plan_free(plan);
        trial_free(&one);
        trial_free(&three);
    }
}

TEST(a_chapter_that_cannot_be_filled_is_named)
{
    struct trial trial = {0};
    passdoku_set_jobs(context, 2);
    assert_failed(
        context, make(context, &trial, "[Tiny]\nsize = 4\nclues = 15\nsymmetry = none\ncount = 99"),
        PASSDOKU_NOT_FOUND, "chapter [Tiny]: after 2 of its 99 puzzles");
    assert_failed(context, make(context, &trial, "[Bare]\nsize = 10\nclues = 10\ncount = 500"),
                  PASSDOKU_NOT_FOUND, "chapter [Bare]: 4 of 4 numbers gave no puzzle");
    trial_free(&trial);
}

struct listener {
    pthread_t caller;
    uint64_t done;
    bool sound;
};

static bool hear_until_ten(void *user, uint64_t done, uint64_t total)
{
    struct listener *listener = user;
    listener->sound &= pthread_equal(pthread_self(), listener->caller) && total == 1000;
    listener->done = done;
    return done < 10;
}

TEST(progress_comes_on_the_calling_thread_and_cancels)
{
    struct trial trial = {0};
    struct listener listener = {pthread_self(), .sound = true};
    passdoku_set_jobs(context, 3);
    passdoku_set_progress(context, hear_until_ten, &listener);
    assert_failed(context, make(context, &trial, "size = 6\n[a]\ncount = 4\n[b]\ncount = 996"),
                  PASSDOKU_CANCELLED, "cancelled");
    assert_true(listener.sound);
    assert_in_range(listener.done, 10, 500);
    trial_free(&trial);
}

/* ---- From files ---- */

#define ONE "1234341221434...\n"
#define ONE_RELABELLED "2134342112434...\n"
#define TWO ".234341221434.2.\n"
#define THREE "..34341221434321\n"

TEST(a_file_keeps_its_order_and_loses_its_repeats)
{
    struct trial trial = {.file = TWO ONE ONE_RELABELLED THREE "1234............\n"};
    assert_string_equal(
        made(context, &trial, "[a]\nfile = f\ncount = 3"),
        "a easy a234341221434c2a\na easy 1234341221434cba\na easy ab34341221434321\n");
    assert_string_equal(buffer_string(&trial.warnings),
                        "f, line 3: left out, since chapter [a] has this puzzle already, or one "
                        "that is alike\n");
    trial_free(&trial);
}

TEST(many_repeats_get_few_warnings)
{
    struct buffer file = {0};
    for (int i = 0; i < 150; i++)
        buffer_add_text(&file, ONE);
    buffer_add_text(&file, TWO);
    struct trial trial = {.file = buffer_string(&file)};
    passdoku_set_jobs(context, 2);
    assert_string_equal(made(context, &trial, "[a]\nfile = f\ncount = 1\n[b]\nfile = f"),
                        "a easy 1234341221434cba\nb easy a234341221434c2a\n");
    const char *warnings = buffer_string(&trial.warnings);
    assert_int_equal(assert_lines_within(warnings, warnings), 6);
    assert_non_null(strstr(warnings, "f: 150 repeats"));
    buffer_free(&file);
    trial_free(&trial);
}

TEST(a_flaw_in_a_file_is_named)
{
    static const struct {
        const char *file, *chapters, *words;
    } cases[] = {
        /* The repeat leads beyond the puzzles that the plan has checked. */
        {ONE ONE "1234............\n", "[a]\nfile = f\ncount = 2",
         "[a]: f, line 3: the puzzle has multiple solutions"},
        {ONE ONE "11..............\n", "[a]\nfile = f\ncount = 2",
         "f, line 3: the puzzle has no solution because"},
        {ONE ONE "1234341221434321\n", "[a]\nfile = f\ncount = 2", "f, line 3: the grid is full"},
        {ONE ONE TWO, "[a]\nfile = f\ncount = 3", "f has only 2 puzzles that the book lacks"},
        {ONE, "[a]\nfile = f\n[b]\nfile = f", "[b]: f has no puzzle that the book lacks"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct trial trial = {.file = cases[i].file};
        assert_failed(context, make(context, &trial, cases[i].chapters), PASSDOKU_BAD_ARGUMENT,
                      cases[i].words);
        trial_free(&trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(growing_a_chapter_keeps_its_puzzles_and_their_order_despite_repeats),
        RUN(a_chapter_does_not_depend_on_the_others),
        RUN(no_puzzle_comes_twice_in_a_book),
        RUN(making_picks_ahead_on_any_number_of_threads_changes_nothing),
        RUN(a_chapter_that_cannot_be_filled_is_named),
        RUN(progress_comes_on_the_calling_thread_and_cancels),
        RUN(a_file_keeps_its_order_and_loses_its_repeats),
        RUN(many_repeats_get_few_warnings),
        RUN(a_flaw_in_a_file_is_named),
    };
    return cmocka_run_group_tests_name("book/contents", tests, NULL, NULL);
}
