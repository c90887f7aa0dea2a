#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/json.h"
#include "base/scan.h"
#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/options/format.h"
#include "cli/options/parser.h"

/* ---- The puzzle of an operand: a file, standard input, or its own text ---- */

struct source {
    const char *name; /* for messages */
    passdoku_context *context;
    passdoku_puzzle *puzzle;
};

/* So that a misspelt file name is reported as one. */
static bool is_puzzle_text(const char *operand)
{
    const size_t size = strlen(operand);
    struct stat about;
    if (size < (size_t)PASSDOKU_MIN_SYMBOLS * PASSDOKU_MIN_SYMBOLS || stat_path(&about, operand, 0))
        return false;
    const char *ending = strrchr(operand, '.');
    const bool has_ending = ending && ending[1] && !strstr(operand, "..") &&
                            !ending[1 + strspn(ending + 1, LOWER_CASE)];
    return !strchr(operand, '/') && (!has_ending || size > NAME_MAX);
}

static bool take(void *user, const passdoku_entry *entry)
{
    struct source *source = user;
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    const uint64_t line = passdoku_entry_line(entry);
    if (!puzzle)
        die(EXIT_TROUBLE, "%s%s %s", source->name, line ? "," : ":", passdoku_entry_error(entry));
    const char *flaw = NULL;
    if (source->puzzle)
        flaw = "this is a second puzzle; canon --repeats compares collections";
    else if (passdoku_puzzle_has_constraints(puzzle))
        flaw = "constraints such as cages, lines and dots cannot be compared";
    else if (passdoku_find_form_obstacle(puzzle) == PASSDOKU_NO_FORM_VARIANT)
        flaw = "only plain sudokus can be compared, and no variants";
    else if (passdoku_puzzle_marks(puzzle))
        flaw = "pencil marks cannot be compared; convert --format csv drops them";
    if (flaw)
        die(EXIT_TROUBLE, "%s, line %" PRIu64 ": %s", source->name, line, flaw);
    must(source->context, passdoku_puzzle_copy(source->context, &source->puzzle, puzzle), NULL);
    return true;
}

/* Returns NULL if there is no puzzle. */
static passdoku_puzzle *read_one(const struct call *call, passdoku_reader reader, const char *name)
{
    struct source source = {name, call->context, NULL};
    passdoku_parser *parser = call_parser(call);
    must(call->context, passdoku_read(call->context, parser, reader, take, &source), NULL);
    passdoku_parser_free(parser);
    return source.puzzle;
}

/* Refuses all but just one plain sudoku without pencil marks. `role` names a text in messages. */
static passdoku_puzzle *read_operand(const struct call *call, const char *operand, const char *role)
{
    if (is_puzzle_text(operand)) {
        struct span text = span_of_string(operand);
        passdoku_puzzle *puzzle = read_one(call, span_reader(&text), role);
        if (!puzzle)
            die(EXIT_TROUBLE, "%s: \"%.90s\" is neither a file nor a puzzle", role, operand);
        return puzzle;
    }
    struct infile in;
    infile_open(&in, operand);
    infile_take_typed(&in, role);
    passdoku_puzzle *puzzle = read_one(call, infile_reader(&in), in.name);
    if (!puzzle)
        die(EXIT_TROUBLE, "%s: %s", in.name, infile_lacks_puzzle(&in));
    infile_close(&in);
    return puzzle;
}

/* ---- A transformation as the options of transform ---- */

/* Its lists count from 1. */
struct lists {
    int size;
    bool transposed;
    int rows[PASSDOKU_MAX_SYMBOLS], columns[PASSDOKU_MAX_SYMBOLS], symbols[PASSDOKU_MAX_SYMBOLS];
};

static struct lists lists_of(const passdoku_transformation *transformation, int size)
{
    struct lists lists = {size, .transposed = passdoku_transformation_transposes(transformation)};
    for (int i = 0; i < size; i++) {
        lists.rows[i] = passdoku_transformation_source(transformation, PASSDOKU_ROWS, i) + 1;
        lists.columns[i] = passdoku_transformation_source(transformation, PASSDOKU_COLUMNS, i) + 1;
        lists.symbols[i] = passdoku_transformation_symbol(transformation, i + 1);
    }
    return lists;
}

static bool is_sorted(const int *items, int count, bool falling)
{
    for (int i = 0; i < count; i++)
        if (items[i] != (falling ? count - i : i + 1))
            return false;
    return true;
}

static void add_option(struct buffer *text, const char *option)
{
    buffer_printf(text, "%s%s", text->size ? " " : "", option);
}

static void add_list(struct buffer *text, const char *option, const int *items, int count)
{
    if (is_sorted(items, count, false))
        return;
    add_option(text, option);
    for (int i = 0; i < count; i++)
        buffer_printf(text, "%c%d", i ? ',' : ' ', items[i]);
}

static void spell_as_options(struct buffer *text, const struct lists *lists)
{
    static const char *const turns[2][2][2] = {
        {{NULL, "--mirror"}, {"--flip", "--rotate 180"}},
        {{"--transpose", "--rotate 90"}, {"--rotate 270", "--transpose --rotate 180"}}};
    const bool flipped = is_sorted(lists->rows, lists->size, true);
    const bool mirrored = is_sorted(lists->columns, lists->size, true);
    if (lists->transposed || flipped || mirrored)
        add_option(text, turns[lists->transposed][flipped][mirrored]);
    if (!flipped)
        add_list(text, "--rows", lists->rows, lists->size);
    if (!mirrored)
        add_list(text, "--columns", lists->columns, lists->size);
    add_list(text, "--relabel", lists->symbols, lists->size);
    if (!text->size)
        add_option(text, "--rotate 0");
}

/* ---- The answer ---- */

static void say_same(struct buffer *text, const struct lists *lists, bool json)
{
    struct buffer options = {0};
    spell_as_options(&options, lists);
    if (json) {
        json_open(text, NULL, '{');
        json_put_text(text, "verdict", "same");
        json_put_boolean(text, "transposed", lists->transposed);
        json_put_ints(text, "rows", lists->rows, lists->size);
        json_put_ints(text, "columns", lists->columns, lists->size);
        json_put_ints(text, "symbols", lists->symbols, lists->size);
        json_put_text(text, "options", whole_string(&options));
        json_end_line(text);
    } else {
        buffer_printf(text, "same because these options of transform make A into B:\n%s\n",
                      whole_string(&options));
    }
    buffer_free(&options);
}

/* `assumed` is all zeros unless the puzzles might be the same with other boxes. */
static void say_different(struct buffer *text, const char *why, passdoku_box assumed, bool json)
{
    struct buffer reason = {0};
    buffer_add_text(&reason, why);
    if (assumed.rows != assumed.columns)
        buffer_printf(
            &reason, " (boxes of %dx%d are assumed; convert --box HxW --format grid states others)",
            assumed.rows, assumed.columns);
    if (json) {
        json_open(text, NULL, '{');
        json_put_text(text, "verdict", "different");
        json_put_text(text, "reason", whole_string(&reason));
        json_end_line(text);
    } else {
        buffer_printf(text, "different because %s\n", whole_string(&reason));
    }
    buffer_free(&reason);
}

/* Returns whether they are the same. */
static bool answer(struct buffer *text, passdoku_context *context, const passdoku_puzzle *a,
                   const passdoku_puzzle *b, bool json)
{
    const int size = passdoku_puzzle_size(a);
    passdoku_sameness sameness;
    passdoku_transformation *a_to_b;
    must(context, passdoku_compare(context, &sameness, &a_to_b, a, b), NULL);
    if (sameness == PASSDOKU_SAME) {
        const struct lists lists = lists_of(a_to_b, size);
        say_same(text, &lists, json);
        passdoku_transformation_free(a_to_b);
        return true;
    }
    const bool in_doubt = (sameness == PASSDOKU_OTHER_BOXES || sameness == PASSDOKU_OTHER_CLUES) &&
                          (passdoku_puzzle_box_assumed(a) || passdoku_puzzle_box_assumed(b));
    say_different(text, passdoku_message(context),
                  in_doubt ? passdoku_box_squarest(size) : (passdoku_box){0}, json);
    return false;
}

static void run(const struct call *call)
{
    if (is_standard(call->operands[0]) && is_standard(call->operands[1]))
        die(EXIT_TROUBLE, "only one of the two puzzles can come from standard input");
    const bool json = call_wants_json(call);
    struct outfile out;
    outfile_open(&out, call, 0);
    passdoku_puzzle *a = read_operand(call, call->operands[0], "puzzle A");
    passdoku_puzzle *b = read_operand(call, call->operands[1], "puzzle B");

    struct buffer text = {0};
    const bool same = answer(&text, call->context, a, b, json);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
    passdoku_puzzle_free(a);
    passdoku_puzzle_free(b);
    if (!same)
        leave(EXIT_NO);
}

const struct command same_command = {
    .name = "same",
    .operand = PUZZLE_PAIR,
    .summary = "tell whether one puzzle is another in disguise",
    .description = "Compares two plain sudokus of any size. Each is a file with one puzzle, - for\n"
                   "standard input, or the puzzle itself. If they are the same, it prints the\n"
                   "options of transform that make A into B. If not, the status is 1.\n",
    .examples = "  passdoku same old.txt new.csv\n"
                "  passdoku same 1...3.....2....4 ...2..4.31......\n",
    .options =
        (const struct takes[]){
            TAKES_TEXT_OR_JSON,
            TAKES_PLAIN_HINTS,
            TAKES_COMMON,
        },
    .run = run,
};
