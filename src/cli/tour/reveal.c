#include <string.h>

#include "cli/options/board.h"
#include "cli/options/format.h"
#include "cli/options/key.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"
#include "cli/tour/source.h"

static passdoku_text_board *read_board(const struct call *call)
{
    const char *name;
    passdoku_text_board *board;
    passdoku_tour_file *file = load_tour_file(call, &name, call->values[OPT_REVEAL]);
    const passdoku_status status =
        passdoku_text_board_read(call->context, &board, file, call_board(call));
    must_read(call, status, name, file);
    if (status)
        die(EXIT_TROUBLE, "%s: %s", name, passdoku_message(call->context));
    passdoku_tour_file_free(file);
    return board;
}

/* A board that names its recipe and key check needs only the key. */
static struct call with_options_of(struct call call, const passdoku_text_board *board)
{
    static const enum option choices[] = {OPT_RECIPE, OPT_NUMBER, OPT_START, OPT_CLOSED, OPT_ROUTE};
    bool chosen = false;
    for (size_t i = 0; i < COUNT(choices); i++)
        chosen |= given(&call, choices[i]);
    if (passdoku_text_board_recipe(board) && !chosen) {
        call.values[OPT_RECIPE] = passdoku_text_board_recipe(board);
        call.values[OPT_BOARD] = NULL;
    }
    if (!given(&call, OPT_KEY_CHECK) && !given(&call, OPT_ROUTE))
        call.values[OPT_KEY_CHECK] = passdoku_text_board_key_check(board);
    return call;
}

static void must_match(passdoku_context *context, const passdoku_text_board *board,
                       const struct tour_source *source)
{
    const char *printed = passdoku_text_board_recipe(board), *asked;
    if (!printed || !source->keyed)
        return;
    must(context, passdoku_tour_recipe_spell(context, &asked, &source->first), NULL);
    if (strcmp(asked, printed) != 0)
        die(EXIT_NO, "the text lies along \"%s\"; give just the key", printed);
}

void reveal_text(const struct call *given_call)
{
    passdoku_context *context = given_call->context;
    call_format(given_call, (enum format[]){FORMAT_TEXT, FORMAT_END});
    check_key_options(given_call);
    passdoku_text_board *board = read_board(given_call);
    const struct call whole = with_options_of(*given_call, board), *call = &whole;

    struct tour_source source;
    struct outfile out;
    tour_source_open(&source, call, passdoku_text_board_size(board));
    must_match(context, board, &source);
    outfile_open(&out, call, 0);
    tour_source_prepare(&source, call);
    if (source.keyed) {
        passdoku_tour_free(source.route);
        must(context, passdoku_tour_of_key(context, &source.route, source.key, &source.first),
             NULL);
    }

    const char *revealed;
    const passdoku_status status = passdoku_text_board_reveal(
        context, &revealed, board, source.route, given(call, OPT_SYLLABLES));
    if (status == PASSDOKU_NO_TOUR)
        die(EXIT_NO, "%s; give the options and key that hid it", passdoku_message(context));
    must(context, status, NULL);

    struct buffer text = {0};
    buffer_add_text(&text, revealed);
    buffer_add_char(&text, '\n');
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
    passdoku_text_board_free(board);
    tour_source_free(&source);
}
