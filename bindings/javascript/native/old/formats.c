/* Puzzles from and to text. */
#include <string.h>

#include "native/old/layout.h"

/* The page keeps only a layout and cells, so it would play by other rules than the puzzle's. */
static passdoku_status put_puzzle(struct request *request, const passdoku_puzzle *puzzle)
{
    if (passdoku_puzzle_has_constraints(puzzle))
        return refuse(request, "it has cages, lines, dots or other constraints, which this page "
                               "cannot play yet; the passdoku command solves and prints it");
    struct buffer *json = &request->reply;
    const uint64_t *marks = passdoku_puzzle_marks(puzzle);
    put_cells(json, "clues", puzzle, passdoku_puzzle_clue);
    json_open(json, "marks", '[');
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        json_put_set(json, NULL, marks && !passdoku_puzzle_clue(puzzle, cell) ? marks[cell] : 0);
    json_close(json, ']');
    json_open(json, "symbols", '[');
    for (int symbol = 1; symbol <= passdoku_puzzle_size(puzzle); symbol++)
        json_put_text(json, NULL, passdoku_puzzle_symbol(puzzle, symbol));
    json_close(json, ']');
    return put_layout(request, passdoku_puzzle_layout(puzzle));
}

struct reading {
    struct request *request;
    int entries;
    passdoku_status status;
};

/* A constraint that stands apart from the first puzzle is the next entry, and may be its own. */
static bool take_first(void *user, const passdoku_entry *entry)
{
    struct reading *reading = user;
    const char *error = passdoku_entry_error(entry);
    const bool first = ++reading->entries == 1;
    if (error && (first || (reading->entries == 2 && strstr(error, "constraint is not used"))))
        reading->status = refuse(reading->request, error);
    else if (first)
        reading->status = put_puzzle(reading->request, passdoku_entry_puzzle(entry));
    return !reading->status;
}

/* The page has fields for the size and the variant only. */
static passdoku_status word_advice(passdoku_context *context, passdoku_parser *parser)
{
    static const char *const wordings[] = {
        [PASSDOKU_ADVICE_SIZE] = "choose its size here",
        [PASSDOKU_ADVICE_NEEDS_SIZE] = "needs its size to be chosen here",
        [PASSDOKU_ADVICE_BOX] = "",
        [PASSDOKU_ADVICE_VARIANT] = "choose the variant {} here",
        [PASSDOKU_ADVICE_KNOWN_VARIANTS] = "",
        [PASSDOKU_ADVICE_SYMBOLS] = "",
        [PASSDOKU_ADVICE_ZERO] = "the command's --symbols can say which",
        [PASSDOKU_ADVICE_LAYOUT] = "open its JSON instead",
        [PASSDOKU_ADVICE_OTHER_VARIANT] = "another variant is chosen here"};
    passdoku_status status = PASSDOKU_OK;
    for (size_t i = 0; !status && i < COUNT(wordings); i++)
        if (wordings[i])
            status = passdoku_parser_set_advice(context, parser, (passdoku_advice)i, wordings[i]);
    return status;
}

/* The first puzzle in a file, and how many it has. `size` may be 0, and `variant` empty. */
EXPORT(passdoku_status, read, struct request *request, const struct bytes *file, int size,
       const struct bytes *variant)
{
    passdoku_context *context = request->context;
    const passdoku_parser_options options = {size,
                                             .variant = variant->size ? text_of(variant) : NULL};
    struct span rest = {file->data, file->size};
    struct reading reading = {.request = request};
    passdoku_parser *parser;
    passdoku_status status = passdoku_parser_new(context, &parser, &options);
    if (!status)
        status = word_advice(context, parser);
    if (!status)
        status = passdoku_read(context, parser, span_reader(&rest), take_first, &reading);
    passdoku_parser_free(parser);
    if (status)
        return status;
    json_put_integer(&request->reply, "count", reading.entries);
    return reading.entries ? reading.status : refuse(request, "there is no puzzle in it");
}

EXPORT(passdoku_status, write, struct request *request, const struct bytes *layout,
       const struct bytes *cells, bool as_csv)
{
    struct buffer text = {0};
    passdoku_status status = take_puzzle(request, layout, cells, NULL);
    if (!status)
        status = passdoku_write(request->context, buffer_writer(&text), request->puzzle,
                                as_csv ? PASSDOKU_FORMAT_CSV : PASSDOKU_FORMAT_GRID);
    json_put_buffer(&request->reply, "text", &text);
    return status;
}
