/*
 * Fails each allocation of each public function in turn. The Makefile has the linker send the
 * library's calls of malloc and its kin to the wrappers here.
 */
#include <limits.h>
#include <stdatomic.h>

#include "base/context.h"
#include "support/published.h"
#include "support/test.h"

static atomic_long left = LONG_MAX; /* allocations until one fails */
static atomic_long blocks;          /* not yet freed */
static bool fails_onwards;

static bool is_refused(void)
{
    const long now = --left;
    return now == 0 || (now < 0 && fails_onwards);
}

static void *counted(void *memory)
{
    blocks += memory != NULL;
    return memory;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);
void *__real_aligned_alloc(size_t unit, size_t size),
    *__wrap_aligned_alloc(size_t unit, size_t size);
void __real_free(void *memory), __wrap_free(void *memory);

void *__wrap_malloc(size_t size)
{
    return is_refused() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size)
{
    if (!memory)
        return __wrap_malloc(size);
    return is_refused() ? NULL : __real_realloc(memory, size);
}

void *__wrap_aligned_alloc(size_t unit, size_t size)
{
    return is_refused() ? NULL : counted(__real_aligned_alloc(unit, size));
}

void __wrap_free(void *memory)
{
    blocks -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* All that a call gives its caller. It needs no allocation. */
struct outcome {
    uint8_t bytes[4096];
    size_t size;
};

static bool record(void *user, const uint8_t *bytes, size_t size)
{
    struct outcome *outcome = user;
    assert_true(size <= sizeof outcome->bytes - outcome->size);
    memcpy(outcome->bytes + outcome->size, bytes, size);
    outcome->size += size;
    return true;
}

typedef passdoku_status errand(passdoku_context *context, struct outcome *outcome, const void *how);

/* Returns false once the errand needs fewer allocations than `at`. */
static bool survives(errand *run, const void *how, const struct outcome *right, long at)
{
    const long before = blocks; /* a context keeps its buffer for texts until it is freed */
    passdoku_context *context = passdoku_new();
    passdoku_set_jobs(context, fails_onwards ? 3 : 1);
    struct outcome outcome = {0};
    left = at;
    const passdoku_status status = run(context, &outcome, how);
    const bool struck = left <= 0;
    left = LONG_MAX;

    if (status && struck)
        assert_failed(context, status, PASSDOKU_NO_MEMORY, "out of memory");
    else
        assert_memory_equal(&outcome, right, sizeof outcome);
    passdoku_free(context);
    assert_int_equal(blocks, before);
    return struck;
}

static void sweep(passdoku_context *context, errand *run, const void *how)
{
    struct outcome right = {0};
    assert_int_equal(run(context, &right, how), PASSDOKU_OK);
    for (int onwards = 0; onwards < 2; onwards++) {
        fails_onwards = onwards;
        long at = 1;
        while (survives(run, how, &right, at))
            at++;
        assert_true(at > 1);
    }
}

static const uint8_t key[PASSDOKU_KEY_SIZE] = {1};
static const char passphrase[] = "only a test";
static const passdoku_kdf cheap = {8, 1, 1};

TEST(a_context)
{
    left = 1;
    assert_null(passdoku_new());
    left = LONG_MAX;
}

static passdoku_status derive(passdoku_context *context, struct outcome *outcome, const void *salt)
{
    return passdoku_key(context, outcome->bytes, passphrase, strlen(passphrase), salt, &cheap);
}

TEST(a_key)
{
    sweep(context, derive, "pepper");
}

static void record_puzzle(struct outcome *outcome, const passdoku_puzzle *puzzle)
{
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++) {
        const uint8_t both[] = {(uint8_t)passdoku_puzzle_clue(puzzle, cell),
                                (uint8_t)passdoku_puzzle_solution(puzzle, cell)};
        record(outcome, both, sizeof both);
    }
    for (passdoku_constraint each = {0}; passdoku_puzzle_next_constraint(puzzle, &each);)
        record(outcome, (const uint8_t *)each.cells, (size_t)each.count * sizeof *each.cells);
}

static passdoku_status make(passdoku_context *context, struct outcome *outcome, const void *recipe)
{
    passdoku_puzzle *puzzle;
    const passdoku_status status = passdoku_generate(context, &puzzle, key, recipe);
    if (status)
        assert_null(puzzle);
    else
        record_puzzle(outcome, puzzle);
    passdoku_puzzle_free(puzzle);
    return status;
}

TEST(puzzles_of_each_kind)
{
    static const char *const recipes[] = {
        "passdoku/1 sudoku box=3x3 number=1",
        "passdoku/1 sudoku box=4x4 number=1",
        "passdoku/1 sudoku box=2x3 number=1 base=standard",
        "passdoku/1 sudoku box=3x3 number=1 difficulty=expert symmetry=rotate180",
        "passdoku/1 sudoku box=2x3 number=1 minimal=yes",
        "passdoku/1 sudoku box=2x3 number=1 clues=12",
        "passdoku/1 sudoku box=2x3 number=1 variant=diagonal,jigsaw",
        "passdoku/1 sudoku box=2x2 number=1 variant=twin",
        "passdoku/1 sudoku box=3x6 number=1 variant=diagonal",
        "passdoku/1 sudoku box=2x2 number=1 variant=cube",
        "passdoku/1 sudoku box=3x3 number=1 difficulty=extreme",
        "passdoku/1 sudoku box=2x2 number=1 variant=killer",
        "passdoku/1 sudoku box=2x3 number=1 variant=antiking,kropki,thermo",
    };
    for (size_t i = 0; i < COUNT(recipes); i++)
        sweep(context, make, recipes[i]);
}

static passdoku_status make_daily(passdoku_context *context, struct outcome *outcome,
                                  const void *text)
{
    const passdoku_series_options options = {{{2, 2}, .clues = 9}, .last_clues = 7};
    passdoku_recipe_list *list;
    passdoku_series *series = NULL;
    passdoku_puzzle *puzzle = NULL;
    passdoku_status status = passdoku_recipe_list_read(context, &list, text);
    if (!status)
        status = passdoku_series_new(context, &series, &options);
    if (!status)
        status = passdoku_series_set_key_settings(context, series,
                                                  passdoku_recipe_list_key_settings(list));
    if (!status)
        status = passdoku_recipe_generate_daily(context, &puzzle, key,
                                                passdoku_series_recipe(series, 2), 20270131);
    if (!status)
        record_puzzle(outcome, puzzle);
    passdoku_puzzle_free(puzzle);
    passdoku_series_free(series);
    passdoku_recipe_list_free(list);
    return status;
}

TEST(a_printed_recipe_a_series_and_a_date)
{
    sweep(context, make_daily, "passdoku/1 sudoku box=2x2 number=1 count: 2 salt: 'Week 1'");
}

struct clues {
    int box_rows, box_columns;
    uint8_t cells[16 * 16];
};

static passdoku_status judge(passdoku_context *context, struct outcome *outcome, const void *how)
{
    const struct clues *clues = how;
    passdoku_puzzle *puzzle;
    passdoku_verdict verdict;
    uint64_t count;
    passdoku_status status =
        passdoku_puzzle_new(context, &puzzle, clues->box_rows, clues->box_columns, clues->cells);
    if (!status)
        status = passdoku_solve(context, &count, puzzle, 5);
    if (!status)
        status = passdoku_check(context, &verdict, puzzle);
    if (!status) {
        const char *reason = passdoku_message(context);
        record(outcome, (const uint8_t[]){(uint8_t)count, (uint8_t)verdict}, 2);
        record(outcome, (const uint8_t *)reason, strlen(reason));
    }
    passdoku_puzzle_free(puzzle);
    return status;
}

TEST(solving_and_checking)
{
    sweep(context, judge, &(struct clues){2, 2, {0, 1, 0, 0, 0, 0, 0, 3, 0, 0, 0, 2, 0, 4}});
    sweep(context, judge, &(struct clues){2, 3, {1, 1}});
    sweep(context, judge, &(struct clues){3, 3, {0}});
    sweep(context, judge, &(struct clues){4, 4, {0}});
}

/* Gives two cages a third constraint, turns the puzzle, and checks it. */
static passdoku_status constrain(passdoku_context *context, struct outcome *outcome,
                                 const void *how)
{
    const passdoku_constraint cages[] = {
        {PASSDOKU_CAGE, (const int[]){2, 3, 7}, 3, 8},
        {PASSDOKU_CAGE, (const int[]){4, 8}, 2, 7},
        *(const passdoku_constraint *)how,
    };
    passdoku_puzzle *empty = NULL, *killer = NULL, *turned = NULL;
    passdoku_transformation *turn = NULL;
    passdoku_diagnosis diagnosis;
    passdoku_status status;
    if (!(status = passdoku_puzzle_new(context, &empty, 2, 2, (const uint8_t[16]){0})) &&
        !(status = passdoku_puzzle_constrain(context, &killer, empty, cages, COUNT(cages))) &&
        !(status = passdoku_transformation_new(context, &turn, passdoku_puzzle_layout(killer)))) {
        passdoku_rotate(turn, 1);
        status = passdoku_transform(context, &turned, turn, killer);
    }
    if (!status && !(status = passdoku_diagnose(context, &diagnosis, turned)))
        record(outcome, (const uint8_t *)diagnosis.reason, strlen(diagnosis.reason));
    passdoku_transformation_free(turn);
    passdoku_puzzle_free(turned);
    passdoku_puzzle_free(killer);
    passdoku_puzzle_free(empty);
    return status;
}

TEST(solving_with_constraints)
{
    const passdoku_constraint thirds[] = {
        {PASSDOKU_CAGE, (const int[]){10, 11}, 2, 6}, /* one solution */
        {PASSDOKU_CAGE, (const int[]){10, 11}, 2, 2}, /* none */
        {PASSDOKU_THERMO, (const int[]){0, 1}, 2, 0},
        {PASSDOKU_ARROW, (const int[]){10, 9, 14}, 3, 0},
        {PASSDOKU_RENBAN, (const int[]){5, 6, 7}, 3, 0},
        {PASSDOKU_SANDWICH, (const int[]){0, 1, 2, 3}, 4, 5},
        {PASSDOKU_ANTIKNIGHT, NULL, 0, 0},
        {PASSDOKU_ALL_DOTS, NULL, 0, 0},
    };
    for (size_t i = 0; i < COUNT(thirds); i++)
        sweep(context, constrain, &thirds[i]);
}

static passdoku_status hint_at(passdoku_context *context, struct outcome *outcome, const void *text)
{
    passdoku_puzzle *puzzle;
    const char *hint;
    passdoku_status status;
    if (!(status = passdoku_parse(context, &puzzle, text)) &&
        !(status = passdoku_hint(context, &hint, puzzle)))
        record(outcome, (const uint8_t *)hint, strlen(hint));
    passdoku_puzzle_free(puzzle);
    return status;
}

TEST(explaining_with_constraints)
{
    sweep(context, hint_at,
          "....\n....\n....\n....\ncage 7: r1c1 r1c2\nthermo: r4c2 r4c3 r3c3\nwhite: r1c4 r2c4\n");
}

/* Reads a text, and writes it as it came and as a link, which it reads too. */
static passdoku_status rewrite(passdoku_context *context, struct outcome *outcome, const void *text)
{
    struct outcome link = {0};
    const passdoku_writer out = {record, outcome}, to_link = {record, &link};
    passdoku_puzzle *puzzle, *linked = NULL;
    passdoku_status status;
    if (!(status = passdoku_parse(context, &puzzle, text)) &&
        !(status = passdoku_write(context, out, puzzle, PASSDOKU_FORMAT_NONE)) &&
        !(status = passdoku_write(context, to_link, puzzle, PASSDOKU_FORMAT_SUDOKUPAD)) &&
        !(status = passdoku_parse(context, &linked, (const char *)link.bytes)))
        status = passdoku_write(context, out, linked, PASSDOKU_FORMAT_JSON);
    passdoku_puzzle_free(linked);
    passdoku_puzzle_free(puzzle);
    return status;
}

TEST(constraints_in_each_format)
{
    sweep(context, rewrite,
          "{\"puzzle\": \"1...............\", \"constraints\": [{\"kind\": \"antiking\"},"
          " {\"kind\": \"cage\", \"cells\": [\"r2c1\", 8], \"sum\": 7}]}");
    sweep(context, rewrite, "1...\n....\n....\n....\ncage 7: r2c1 r3c1\nsandwich 5: row 3\n");
    sweep(context, rewrite, "4jxk:p,b__b__bc___c_,abbba____________,3a7a7a3a3a7a7a3a");
    sweep(context, rewrite,
          "{\"size\": 4, \"grid\": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}],"
          " [{}, {}, {}, {}]], \"thermometer\": [{\"lines\": [[\"R2C1\", \"R2C2\"]]}]}");
}

struct wish {
    const char *recipe; /* or else: */
    int rows, columns, route[8], count;
    bool closed;
};

static passdoku_status ride(passdoku_context *context, struct outcome *outcome, const void *how)
{
    const struct wish *wish = how;
    passdoku_tour *tour;
    passdoku_status status = wish->recipe
                                 ? passdoku_tour_generate(context, &tour, key, wish->recipe)
                                 : passdoku_tour_find(context, &tour, wish->rows, wish->columns,
                                                      wish->closed, wish->route, wish->count);
    if (status) {
        assert_null(tour);
        return status;
    }
    int rows, columns;
    const int *squares = passdoku_tour_squares(tour, &rows, &columns);
    record(outcome, (const uint8_t *)squares, (size_t)(rows * columns) * sizeof *squares);
    status = passdoku_tour_check(context, rows, columns, wish->closed, squares, rows * columns);
    passdoku_tour_free(tour);
    return status;
}

/* Reads a route, finishes it, hides a text along it, and reads that back. */
static passdoku_status hide(passdoku_context *context, struct outcome *outcome, const void *route)
{
    const passdoku_writer out = {record, outcome};
    passdoku_tour_file *files[2] = {0};
    passdoku_tour *tour = NULL;
    passdoku_hidden_text *hidden = NULL;
    passdoku_text_board *board = NULL;
    struct span text = span_of(route, strlen(route));
    const char *revealed;
    passdoku_status status;
    if (!(status = passdoku_tour_file_new(context, &files[0], span_reader(&text))) &&
        !(status = passdoku_tour_read(context, &tour, files[0], NULL)) &&
        !(status = passdoku_tour_finish(context, tour, false)) &&
        !(status = passdoku_hidden_text_new(context, &hidden, passdoku_tour_board(tour), "At noon",
                                            false)))
        status = passdoku_hidden_text_write(context, out, hidden, tour, NULL);
    text = (struct span){outcome->bytes, outcome->size};
    if (!status && !(status = passdoku_tour_file_new(context, &files[1], span_reader(&text))) &&
        !(status = passdoku_text_board_read(context, &board, files[1], (passdoku_board){0})) &&
        !(status = passdoku_text_board_reveal(context, &revealed, board, tour, false)))
        assert_string_equal(revealed, "At noon");
    passdoku_tour_file_free(files[0]);
    passdoku_tour_file_free(files[1]);
    passdoku_tour_free(tour);
    passdoku_hidden_text_free(hidden);
    passdoku_text_board_free(board);
    buffer_free(context_text(context));
    return status;
}

TEST(tours)
{
    sweep(context, hide, "a1 b3");
    sweep(context, hide, "1,0,0,0\n0,0,2,0\n0,0,0,0\n");
    sweep(context, ride, &(struct wish){.recipe = "passdoku/1 tour board=8x8 number=1"});
    sweep(context, ride, &(struct wish){.recipe = "passdoku/1 tour board=4x9 number=1"});
    sweep(context, ride, &(struct wish){NULL, 12, 12, .closed = true});
    sweep(context, ride, &(struct wish){NULL, 3, 20, {0}, 1, false});
    sweep(context, ride, &(struct wish){NULL, 6, 6, {0, 8, 4, 17}, 4, true});
    sweep(context, ride, &(struct wish){NULL, 5, 5, {2, 11, 18, 7, 0}, 5, false}); /* trapped */
}

static passdoku_status stream(passdoku_context *context, struct outcome *outcome, const void *side)
{
    return passdoku_keystream(context, outcome->bytes, 40, key, *(const int *)side,
                              *(const int *)side, 3);
}

TEST(a_keystream)
{
    sweep(context, stream, &(int){3});
    sweep(context, stream, &(int){4});
}

static passdoku_status follow(passdoku_context *context, struct outcome *outcome,
                              const void *design)
{
    return passdoku_write_design(context, (passdoku_writer){record, outcome}, key,
                                 *(const passdoku_design *)design, (passdoku_box){3, 4}, 9);
}

TEST(designs)
{
    sweep(context, follow, &(passdoku_design){"neumann,whitened", true});
    sweep(context, follow, &(passdoku_design){"chacha20,xor:3", false});
}

/* There and back, since each file has a salt of its own. */
static passdoku_status seal(passdoku_context *context, struct outcome *outcome, const void *cipher)
{
    struct outcome file = {0};
    struct span message = span_of("Meet me at dawn.", 16);
    const passdoku_status status =
        passdoku_encrypt(context, (passdoku_writer){record, &file}, span_reader(&message),
                         passphrase, strlen(passphrase), cipher);
    struct span stored = {file.bytes, file.size};
    return status ? status
                  : passdoku_decrypt(context, (passdoku_writer){record, outcome},
                                     span_reader(&stored), passphrase, strlen(passphrase), NULL);
}

TEST(encrypting_and_decrypting)
{
    sweep(context, seal, &(passdoku_cipher){PASSDOKU_MODE_WHITENED, 3, 3, cheap, false});
    sweep(context, seal, &(passdoku_cipher){PASSDOKU_MODE_MASK, 3, 3, cheap, false});
    sweep(context, seal, &(passdoku_cipher){PASSDOKU_MODE_HASHED, 4, 4, cheap, true});
}

static passdoku_status list_book(passdoku_context *context, struct outcome *outcome,
                                 const void *text)
{
    struct span file = span_of_string(text);
    passdoku_book_plan *plan;
    passdoku_status status = passdoku_book_plan_read(context, &plan, span_reader(&file), NULL);
    if (!status)
        status = passdoku_book_plan_write_json(context, (passdoku_writer){record, outcome}, plan,
                                               &(passdoku_book_plan_options){.key = key});
    passdoku_book_plan_free(plan);
    return status;
}

TEST(a_book_as_json)
{
    sweep(context, list_book,
          "title = T\nsalt = 's'\ncopyright = a\n b\n[Caf\u00e9]\ncount = 2\nsymbols = ABCD\n");
}

static passdoku_status make_many(passdoku_context *context, struct outcome *outcome,
                                 const void *options)
{
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzles[4] = {0};
    passdoku_status status = passdoku_recipe_new(context, &recipe, options);
    if (!status)
        status = passdoku_recipe_generate_many(context, puzzles, key, recipe, 1, COUNT(puzzles));
    for (size_t i = 0; !status && i < COUNT(puzzles); i++) {
        record_puzzle(outcome, puzzles[i]);
        passdoku_puzzle_free(puzzles[i]);
    }
    passdoku_recipe_free(recipe);
    return status;
}

TEST(many_puzzles)
{
    sweep(context, make_many, &(passdoku_recipe_options){.box = {2, 2}});
}

static passdoku_status verify(passdoku_context *context, struct outcome *outcome, const void *text)
{
    struct span file = buffer_span(text);
    return passdoku_vectors_verify(context, &outcome->size, span_reader(&file), NULL);
}

TEST(a_vector_of_each_type)
{
    static const struct {
        const char *file;
        size_t id;
    } vectors[] = {{"key", 6},       {"recipe", 1},     {"stream", 1},
                   {"base_grid", 1}, {"layout_dig", 1}, {"constraint_dig", 1},
                   {"keystream", 1}, {"design", 2},     {"whitened_encrypt", 1},
                   {"decrypt", 1},   {"tour", 2},       {"disguise", 1},
                   {"book", 1}};
    for (size_t i = 0; i < COUNT(vectors); i++) {
        struct buffer text = published_part(vectors[i].file, vectors[i].id, 1);
        sweep(context, verify, &text);
        buffer_free(&text);
    }
}

static passdoku_status repack(passdoku_context *context, struct outcome *outcome,
                              const void *puzzle)
{
    _Alignas(uint64_t) struct outcome shape = {0}, rest = {0};
    passdoku_layout *layout = NULL;
    passdoku_puzzle *copy = NULL;
    passdoku_status status = passdoku_layout_pack(context, (passdoku_writer){record, &shape},
                                                  passdoku_puzzle_layout(puzzle));
    if (!status)
        status = passdoku_puzzle_pack(context, (passdoku_writer){record, &rest}, puzzle);
    if (!status)
        status = passdoku_layout_unpack(context, &layout, shape.bytes);
    if (!status)
        status = passdoku_puzzle_unpack(context, &copy, layout, rest.bytes);
    if (!status)
        status =
            passdoku_write(context, (passdoku_writer){record, outcome}, copy, PASSDOKU_FORMAT_JSON);
    passdoku_puzzle_free(copy);
    passdoku_layout_free(layout);
    return status;
}

TEST(a_packed_puzzle)
{
    passdoku_puzzle *puzzle;
    assert_false(passdoku_generate(context, &puzzle, key,
                                   "passdoku/1 sudoku box=2x2 number=1 variant=diagonal,killer"));
    sweep(context, repack, puzzle);
    passdoku_puzzle_free(puzzle);
}

static passdoku_status make_days(passdoku_context *context, struct outcome *outcome,
                                 const void *text)
{
    passdoku_recipe *recipe = NULL;
    passdoku_puzzle *puzzles[2] = {0};
    const char *line;
    uint64_t date;
    passdoku_status status;
    if (!(status = passdoku_recipe_of_text(context, &line, key, text)) &&
        !(status = passdoku_recipe_parse(context, &recipe, &date, line)))
        status = passdoku_recipe_generate_days(context, puzzles, key, recipe, date, COUNT(puzzles));
    for (size_t i = 0; !status && i < COUNT(puzzles); i++) {
        record_puzzle(outcome, puzzles[i]);
        passdoku_puzzle_free(puzzles[i]);
    }
    passdoku_recipe_free(recipe);
    return status;
}

TEST(many_days_from_a_printed_recipe)
{
    sweep(context, make_days, "passdoku/1 sudoku box=2x2 number=20270131 salt: 'Week 1'");
}

static bool record_text(struct outcome *outcome, const char *text)
{
    return record(outcome, (const uint8_t *)text, strlen(text));
}

/* Reads a puzzle, makes a jigsaw of its parts, and tells of that in words. */
static passdoku_status describe(passdoku_context *context, struct outcome *outcome,
                                const void *file)
{
    struct span rest = span_of_string(file);
    passdoku_puzzle *read, *made = NULL;
    passdoku_status status = passdoku_read_one(context, &read, NULL, span_reader(&rest));
    if (status)
        return status;
    passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(read);
    parts.variant = "jigsaw";
    parts.recipe = "passdoku/1 sudoku box=2x2 number=1 variant=jigsaw";
    const passdoku_key_settings settings = passdoku_key_settings_of(key, "pepper", &cheap);
    const char *text;
    if (!(status = passdoku_puzzle_of_parts(context, &made, read, &parts, NULL)) &&
        !(status = passdoku_puzzle_variant(context, &text, made)))
        record_text(outcome, text);
    buffer_free(context_text(context)); /* so that the next text needs memory too */
    if (!status && !(status = passdoku_loss_text(context, &text, &(passdoku_loss){.marks = true})))
        record_text(outcome, text);
    buffer_free(context_text(context));
    if (!status && !(status = passdoku_key_settings_text(context, &text, &settings)))
        record_text(outcome, text);
    passdoku_puzzle_free(made);
    passdoku_puzzle_free(read);
    return status;
}

TEST(parts_and_texts_of_a_puzzle)
{
    sweep(context, describe, ".1.....3...2.4..");
}

/* Takes a puzzle's marks into another, solves that, and writes it. */
static passdoku_status play(passdoku_context *context, struct outcome *outcome, const void *text)
{
    passdoku_puzzle *puzzle, *position = NULL;
    uint8_t solution[16];
    const passdoku_write_options options = {PASSDOKU_FORMAT_JSON, .solution = solution};
    passdoku_status status;
    if (!(status = passdoku_parse(context, &puzzle, text)) &&
        !(status = passdoku_puzzle_with_cells(context, &position, puzzle, (uint8_t[16]){0},
                                              passdoku_puzzle_marks(puzzle), NULL)) &&
        !(status = passdoku_unique_solution(context, solution, position)))
        status =
            passdoku_write_file(context, (passdoku_writer){record, outcome}, position, &options);
    passdoku_puzzle_free(position);
    passdoku_puzzle_free(puzzle);
    return status;
}

TEST(a_position_with_marks)
{
    sweep(
        context, play,
        "{\"puzzle\": \"................\", \"given_marks\": [[1, 2], [2], [3], [4], [3], [4], [1],"
        " [2], [2], [1], [4], [3], [4], [3], [2], [1]]}");
}

static passdoku_status repack_route(passdoku_context *context, struct outcome *outcome,
                                    const void *moves)
{
    _Alignas(uint64_t) struct outcome packed = {0};
    struct span text = span_of_string(moves);
    passdoku_tour *route, *copy = NULL;
    passdoku_status status;
    if (!(status = passdoku_tour_read_one(context, &route, span_reader(&text), NULL)) &&
        !(status = passdoku_tour_pack(context, (passdoku_writer){record, &packed}, route)) &&
        !(status = passdoku_tour_unpack(context, &copy, packed.bytes)))
        status = passdoku_tour_write(context, (passdoku_writer){record, outcome}, copy,
                                     &(passdoku_tour_style){.format = PASSDOKU_TOUR_MOVES});
    passdoku_tour_free(copy);
    passdoku_tour_free(route);
    return status;
}

TEST(a_packed_route)
{
    sweep(context, repack_route, "a1 b3 c5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_context),
        RUN(a_key),
        RUN(puzzles_of_each_kind),
        RUN(a_printed_recipe_a_series_and_a_date),
        RUN(solving_and_checking),
        RUN(solving_with_constraints),
        RUN(explaining_with_constraints),
        RUN(constraints_in_each_format),
        RUN(tours),
        RUN(a_keystream),
        RUN(designs),
        RUN(encrypting_and_decrypting),
        RUN(a_book_as_json),
        RUN(a_vector_of_each_type),
        RUN(many_puzzles),
        RUN(many_days_from_a_printed_recipe),
        RUN(parts_and_texts_of_a_puzzle),
        RUN(a_packed_puzzle),
        RUN(a_position_with_marks),
        RUN(a_packed_route),
    };
    return cmocka_run_group_tests_name("base/no_memory", tests, NULL, NULL);
}
