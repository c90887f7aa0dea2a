/*
 * Each public function that takes a puzzle honours its constraints or refuses it.
 * tests/cli/test_constraint_paths.py sees to it that none is missing here.
 */
#include "base/buffer.h"
#include "support/test.h"

/* Of the 288 grids of size 4, these cages leave just this one. */
static const char solution[] = "1234432131422413";
static const passdoku_constraint cages[] = {
    {PASSDOKU_CAGE, (const int[]){2, 3, 7}, 3, 8},
    {PASSDOKU_CAGE, (const int[]){4, 8}, 2, 7},
    {PASSDOKU_CAGE, (const int[]){10, 11}, 2, 6},
};

static const char no_clues[] = "................";
static const char spoiled[] = "1234341221434.21"; /* one solution, but for the cages */

struct trial {
    passdoku_context *context;
    passdoku_puzzle *puzzle;
    struct buffer answer;
};

/* What a function says of a puzzle goes into the answer. */
#define CALL(name) static passdoku_status name(struct trial *t)

static passdoku_status add_text(struct trial *t, passdoku_status status, const char *const *text)
{
    buffer_add_text(&t->answer, status ? "" : *text);
    return status;
}

static void add_symbols(struct trial *t, const uint8_t *symbols)
{
    for (int cell = 0; cell < 16; cell++)
        buffer_add_number(&t->answer, symbols[cell]);
}

static void add_cells(struct trial *t, const int *cells, int count)
{
    for (int i = 0; i < count; i++)
        buffer_printf(&t->answer, "%d,", cells[i]);
}

static passdoku_status add_json(struct trial *t, passdoku_status status, passdoku_puzzle **made)
{
    if (!status)
        status = passdoku_write(t->context, buffer_writer(&t->answer), *made, PASSDOKU_FORMAT_JSON);
    passdoku_puzzle_free(*made);
    return status;
}

/* ---- puzzle.h and solve.h ---- */

CALL(copy)
{
    passdoku_puzzle *made;
    return add_json(t, passdoku_puzzle_copy(t->context, &made, t->puzzle), &made);
}

CALL(with_cells)
{
    passdoku_puzzle *made;
    const uint8_t clues[16] = {1};
    return add_json(t, passdoku_puzzle_with_cells(t->context, &made, t->puzzle, clues, NULL, NULL),
                    &made);
}

CALL(pack)
{
    struct buffer packed = {0};
    passdoku_puzzle *made = NULL;
    passdoku_status status = passdoku_puzzle_pack(t->context, buffer_writer(&packed), t->puzzle);
    if (!status)
        status = passdoku_puzzle_unpack(t->context, &made, passdoku_puzzle_layout(t->puzzle),
                                        packed.bytes);
    buffer_free(&packed);
    return add_json(t, status, &made);
}

CALL(of_parts)
{
    const passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(t->puzzle);
    passdoku_puzzle *made;
    return add_json(t, passdoku_puzzle_of_parts(t->context, &made, t->puzzle, &parts, NULL), &made);
}

CALL(variant)
{
    const char *names;
    return add_text(t, passdoku_puzzle_variant(t->context, &names, t->puzzle), &names);
}

CALL(list_constraints)
{
    passdoku_constraint each = {0};
    if (passdoku_puzzle_has_constraints(t->puzzle))
        while (passdoku_puzzle_next_constraint(t->puzzle, &each))
            add_cells(t, each.cells, each.count);
    return PASSDOKU_OK;
}

CALL(clashes)
{
    int cells[16];
    add_cells(t, cells, passdoku_puzzle_clashes(t->puzzle, cells));
    return PASSDOKU_OK;
}

CALL(candidates)
{
    uint64_t sets[16];
    passdoku_puzzle_candidates(t->puzzle, sets);
    buffer_add_number(&t->answer, sets[8]);
    return PASSDOKU_OK;
}

CALL(solve)
{
    uint64_t count;
    const passdoku_status status = passdoku_solve(t->context, &count, t->puzzle, 2);
    for (int cell = 0; count == 1 && cell < 16; cell++)
        buffer_printf(&t->answer, "%d", passdoku_puzzle_solution(t->puzzle, cell));
    return status;
}

CALL(count_solutions)
{
    uint64_t count;
    const passdoku_status status = passdoku_count_solutions(t->context, &count, t->puzzle, 300);
    buffer_add_number(&t->answer, count);
    return status;
}

static bool add_solution(void *trial, const uint8_t *symbols)
{
    add_symbols(trial, symbols);
    return true;
}

CALL(list_solutions)
{
    uint64_t count;
    return passdoku_list_solutions(t->context, &count, t->puzzle, 300, add_solution, t);
}

CALL(check)
{
    passdoku_verdict verdict;
    const passdoku_status status = passdoku_check(t->context, &verdict, t->puzzle);
    buffer_add_text(&t->answer, verdict == PASSDOKU_UNIQUE ? "unique" : "not unique");
    return status;
}

CALL(diagnose)
{
    passdoku_diagnosis diagnosis;
    return add_text(t, passdoku_diagnose(t->context, &diagnosis, t->puzzle), &diagnosis.reason);
}

CALL(unique_solution)
{
    uint8_t symbols[16];
    return passdoku_unique_solution(t->context, symbols, t->puzzle);
}

CALL(why_no_solution)
{
    const char *reason;
    return add_text(t, passdoku_why_no_solution(t->context, &reason, t->puzzle), &reason);
}

CALL(spare_clues)
{
    int cells[16], count;
    const passdoku_status status = passdoku_spare_clues(t->context, cells, &count, t->puzzle);
    add_cells(t, cells, count);
    return status;
}

/* ---- explain.h ---- */

/* Without the cages, a grid with no clues has no grade, hint or steps. */
CALL(grade)
{
    passdoku_grade grade;
    const passdoku_status status = passdoku_grade_puzzle(t->context, &grade, t->puzzle);
    buffer_add_text(&t->answer, status ? passdoku_message(t->context) : "graded");
    return PASSDOKU_OK;
}

CALL(hint)
{
    const char *text;
    const passdoku_status status = passdoku_hint(t->context, &text, t->puzzle);
    buffer_add_text(&t->answer, status ? passdoku_message(t->context) : text);
    return PASSDOKU_OK;
}

CALL(explain)
{
    passdoku_grade grade;
    const passdoku_status status =
        passdoku_explain(t->context, &grade, t->puzzle, PASSDOKU_UNDECIDED, NULL, NULL);
    buffer_add_text(&t->answer, grade.cells_left ? "stuck" : "finished");
    return status;
}

CALL(techniques_suffice)
{
    bool suffice;
    const passdoku_status status = passdoku_techniques_suffice(t->context, &suffice, t->puzzle);
    buffer_add_text(&t->answer, suffice ? "yes" : "no");
    return status;
}

/* ---- canon.h ---- */

CALL(canonical_form)
{
    assert_int_equal(passdoku_find_form_obstacle(t->puzzle), PASSDOKU_NO_FORM_CONSTRAINTS);
    return passdoku_canonical_form(t->context, &(passdoku_form){0}, t->puzzle);
}

CALL(compare)
{
    passdoku_sameness sameness;
    passdoku_puzzle *plain;
    assert_int_equal(passdoku_parse(t->context, &plain, no_clues), PASSDOKU_OK);
    const passdoku_status status = passdoku_compare(t->context, &sameness, NULL, plain, t->puzzle);
    assert_int_equal(passdoku_compare(t->context, &sameness, NULL, t->puzzle, plain), status);
    passdoku_puzzle_free(plain);
    return status;
}

static passdoku_transformation *identity(struct trial *t)
{
    passdoku_transformation *how;
    assert_int_equal(
        passdoku_transformation_new(t->context, &how, passdoku_puzzle_layout(t->puzzle)),
        PASSDOKU_OK);
    return how;
}

static passdoku_status add_image(struct trial *t, passdoku_transformation *how)
{
    passdoku_puzzle *image;
    const passdoku_status status = passdoku_transform(t->context, &image, how, t->puzzle);
    passdoku_transformation_free(how);
    return add_json(t, status, &image);
}

CALL(rotate)
{
    passdoku_transformation *how = identity(t);
    passdoku_rotate(how, 1);
    return add_image(t, how);
}

CALL(swap_bands)
{
    passdoku_transformation *how = identity(t);
    assert_int_equal(passdoku_swap(t->context, how, PASSDOKU_BANDS, 0, 1), PASSDOKU_OK);
    return add_image(t, how);
}

CALL(swap_columns)
{
    passdoku_transformation *how = identity(t);
    assert_int_equal(passdoku_swap(t->context, how, PASSDOKU_COLUMNS, 2, 3), PASSDOKU_OK);
    return add_image(t, how);
}

CALL(relabel)
{
    passdoku_transformation *how = identity(t);
    assert_int_equal(passdoku_relabel(t->context, how, (const int[]){2, 1, 3, 4}, 4), PASSDOKU_OK);
    return add_image(t, how);
}

/* ---- write.h and draw.h ---- */

static const passdoku_write_options as_line = {.format = PASSDOKU_FORMAT_LINE};

CALL(write_check)
{
    return passdoku_write_check(t->context, t->puzzle, &as_line);
}

CALL(write_line)
{
    return passdoku_write_puzzle(t->context, buffer_writer(&t->answer), t->puzzle, &as_line);
}

CALL(write_file)
{
    return passdoku_write_file(t->context, buffer_writer(&t->answer), t->puzzle, &as_line);
}

CALL(write_loss)
{
    return passdoku_write_loss(t->context, &(passdoku_loss){0}, t->puzzle, &as_line);
}

CALL(rules)
{
    const char *text;
    return add_text(t, passdoku_puzzle_rules(t->context, &text, t->puzzle), &text);
}

/* Only the number of shapes, since cairo gives each picture its own ids. */
static passdoku_status count_shapes(struct trial *t, passdoku_status status)
{
    uint64_t shapes = 0;
    for (const char *at = buffer_string(&t->answer); (at = strstr(at, "<path")); at++)
        shapes++;
    t->answer.size = 0;
    buffer_add_number(&t->answer, shapes);
    return status;
}

CALL(draw)
{
    return count_shapes(
        t, passdoku_draw(t->context, buffer_writer(&t->answer), t->puzzle, PASSDOKU_SVG));
}

CALL(book_add)
{
    passdoku_book *book;
    assert_int_equal(passdoku_book_new(t->context, &book, buffer_writer(&t->answer), NULL),
                     PASSDOKU_OK);
    passdoku_status status = passdoku_book_add(t->context, book, t->puzzle, 1, 0, NULL);
    if (!status)
        status = passdoku_book_finish(t->context, book);
    passdoku_book_free(book);
    return count_shapes(t, status);
}

/* ---- The table ---- */

#define PATH(call) #call, call

static const struct path {
    const char *name;
    passdoku_status (*call)(struct trial *t);
    const char *clues;
    const char *answer, *refusal; /* words of the one or the other */
} paths[] = {
    {PATH(copy), no_clues, .answer = "\"cells\":[2,3,7]"},
    {PATH(pack), no_clues, .answer = "\"cells\":[2,3,7]"},
    {PATH(of_parts), no_clues, .answer = "\"cells\":[2,3,7]"},
    {PATH(with_cells), no_clues, .answer = "\"cells\":[2,3,7]"},
    {PATH(variant), no_clues, .answer = "killer"},
    {PATH(list_constraints), no_clues, .answer = "2,3,7,4,8,10,11,"},
    {PATH(clashes), "....1...2.......", .answer = "4,8,"},
    {PATH(candidates), "....4...........", .answer = "4"},
    {PATH(solve), no_clues, .answer = solution},
    {PATH(count_solutions), no_clues, .answer = "1"},
    {PATH(list_solutions), no_clues, .answer = solution},
    {PATH(check), no_clues, .answer = "unique"},
    {PATH(diagnose), spoiled, .answer = "the cage at"},
    {PATH(unique_solution), spoiled, .refusal = "no solution, because the cage at"},
    {PATH(why_no_solution), spoiled, .answer = "the cage at"},
    {PATH(spare_clues), "1...............", .answer = "0,"},
    {PATH(grade), no_clues, .answer = "graded"},
    {PATH(hint), no_clues, .answer = "The cage at"},
    {PATH(explain), no_clues, .answer = "finished"},
    {PATH(techniques_suffice), spoiled, .answer = "no"},
    {PATH(canonical_form), no_clues, .refusal = "cages"},
    {PATH(compare), no_clues, .refusal = "cages"},
    {PATH(rotate), no_clues, .answer = "\"cells\":[11,15,14]"},
    {PATH(swap_bands), no_clues, .refusal = "cages"},
    {PATH(swap_columns), no_clues, .refusal = "cages"},
    {PATH(relabel), no_clues, .refusal = "cages"},
    {PATH(write_check), no_clues, .refusal = "cage"},
    {PATH(write_line), no_clues, .refusal = "cage"},
    {PATH(write_file), no_clues, .refusal = "cage"},
    {PATH(write_loss), no_clues, .refusal = "cage"},
    {PATH(rules), no_clues, .answer = "cage"},
    {PATH(draw), no_clues, .answer = ""},
    {PATH(book_add), no_clues, .answer = ""},
};

/* So that no row passes by chance, the same clues without cages must get another answer. */
static bool holds(passdoku_context *context, const struct path *path)
{
    struct trial plain = {context, NULL, {0}}, killer = plain;
    assert_int_equal(passdoku_parse(context, &plain.puzzle, path->clues), PASSDOKU_OK);
    assert_int_equal(
        passdoku_puzzle_constrain(context, &killer.puzzle, plain.puzzle, cages, COUNT(cages)),
        PASSDOKU_OK);

    const passdoku_status status = path->call(&killer);
    const char *said = status ? passdoku_message(context) : buffer_string(&killer.answer);
    const bool right = path->refusal
                           ? status == PASSDOKU_BAD_ARGUMENT && strstr(said, path->refusal)
                           : !status && strstr(said, path->answer) && !path->call(&plain) &&
                                 strcmp(said, buffer_string(&plain.answer)) != 0;
    if (!right)
        print_error("%s says: %.200s\n", path->name, said);
    passdoku_puzzle_free(plain.puzzle);
    passdoku_puzzle_free(killer.puzzle);
    buffer_free(&plain.answer);
    buffer_free(&killer.answer);
    return right;
}

TEST(each_function_honours_a_killer_or_refuses_it)
{
    int wrong = 0;
    for (size_t i = 0; i < COUNT(paths); i++)
        wrong += !holds(context, &paths[i]);
    assert_int_equal(wrong, 0);
}

/* With boxes of 3x2 these clues have one solution, which has a 3 in r1c1. */
#define TALL(kind)                                                                                 \
    "{\"puzzle\": \"..25..4..........2...4.15......3...5\", \"constraints\": [{\"kind\": \"" kind  \
    "\", \"cells\": [0]}]}"

static int rows_of_other_box(passdoku_context *context, const char *text)
{
    passdoku_puzzle *puzzle;
    passdoku_box box;
    assert_int_equal(passdoku_parse(context, &puzzle, text), PASSDOKU_OK);
    assert_int_equal(passdoku_other_box(context, &box, puzzle), PASSDOKU_OK);
    passdoku_puzzle_free(puzzle);
    return box.rows;
}

TEST(other_boxes_are_proposed_only_if_the_constraints_hold_with_them)
{
    assert_int_equal(rows_of_other_box(context, TALL("odd")), 3);
    assert_int_equal(rows_of_other_box(context, TALL("even")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_function_honours_a_killer_or_refuses_it),
        RUN(other_boxes_are_proposed_only_if_the_constraints_hold_with_them),
    };
    return cmocka_run_group_tests_name("sudoku/constraint_paths", tests, NULL, NULL);
}
