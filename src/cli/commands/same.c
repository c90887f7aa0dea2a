#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/lone_puzzle.h"
#include "cli/options/format.h"
#include "cli/options/transform.h"
#include "sudoku/canon/sameness.h"
#include "sudoku/formats/json/tree.h"

static void say_difference(struct buffer *text, enum sameness sameness,
                           const struct lone_puzzle *pair)
{
    const passdoku_puzzle *a = &pair[0].position, *b = &pair[1].position;
    const passdoku_box box = a->layout->box, other = b->layout->box;
    if (sameness == OTHER_SIZE)
        buffer_printf(text, "A has %d symbols, and B has %d", box_symbols(box), box_symbols(other));
    else if (sameness == OTHER_BOXES)
        buffer_printf(text, "A has boxes of %dx%d, and B of %dx%d", box.rows, box.columns,
                      other.rows, other.columns);
    else if (sameness == OTHER_CLUE_COUNT)
        buffer_printf(text, "A has %d %s, and B has %d", passdoku_puzzle_clue_count(a),
                      passdoku_puzzle_clue_count(a) == 1 ? "clue" : "clues",
                      passdoku_puzzle_clue_count(b));
    else
        buffer_add_text(text, "no transformation makes A into B");

    const passdoku_box assumed = box_squarest(box_symbols(box));
    if ((sameness == OTHER_BOXES || sameness == OTHER_CLUES) && assumed.rows != assumed.columns &&
        (pair[0].box_assumed || pair[1].box_assumed))
        buffer_printf(
            text, " (boxes of %dx%d are assumed; convert --box HxW --format grid states others)",
            assumed.rows, assumed.columns);
}

static json_t *json_of_lines(const uint8_t *lines, int n)
{
    uint8_t numbers[MAX_SYMBOLS];
    for (int line = 0; line < n; line++)
        numbers[line] = (uint8_t)(lines[line] + 1);
    return json_of_cells(numbers, n);
}

static void write_json(struct buffer *text, const struct transformation *way, int n,
                       const char *words)
{
    /* clang-format off */
    json_t *object = !way ? json_pack("{ss ss}", "verdict", "different", "reason", words)
        : json_pack("{ss sb so so so ss}",
            "verdict", "same",
            "transposed", way->transposed,
            "rows", json_of_lines(way->lines[ROWS], n),
            "columns", json_of_lines(way->lines[COLUMNS], n),
            "symbols", json_of_cells(way->symbols + 1, n),
            "options", words);
    /* clang-format on */
    write_json_line(text, object);
    json_decref(object);
}

/* Returns whether they are the same. */
static bool answer(struct buffer *text, passdoku_context *context, const struct lone_puzzle *pair,
                   bool json)
{
    const passdoku_puzzle *a = &pair[0].position, *b = &pair[1].position;
    enum sameness sameness;
    struct transformation way;
    must(context, compare_puzzles(context, &sameness, &way, a, b), NULL);
    const bool same = sameness == SAME;

    struct buffer words = {0};
    if (same)
        spell_as_options(&words, &way, a->layout->symbols);
    else
        say_difference(&words, sameness, pair);
    must_have_memory(!words.failed);
    if (json)
        write_json(text, same ? &way : NULL, a->layout->symbols, buffer_string(&words));
    else
        buffer_printf(text, "%s%s\n",
                      same ? "same because these options of transform make A into B:\n"
                           : "different because ",
                      buffer_string(&words));
    buffer_free(&words);
    return same;
}

static void run(const struct call *call)
{
    if (is_standard(call->operands[0]) && is_standard(call->operands[1]))
        die(EXIT_TROUBLE, "only one of the two puzzles can come from standard input");
    const bool json = call_wants_json(call);
    struct outfile out;
    outfile_open(&out, call, 0);
    struct lone_puzzle pair[2];
    read_lone_puzzle(&pair[0], call, call->operands[0], "puzzle A");
    read_lone_puzzle(&pair[1], call, call->operands[1], "puzzle B");

    struct buffer text = {0};
    const bool same = answer(&text, call->context, pair, json);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
    passdoku_layout_free((passdoku_layout *)pair[0].position.layout);
    passdoku_layout_free((passdoku_layout *)pair[1].position.layout);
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
