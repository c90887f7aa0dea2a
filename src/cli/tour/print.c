/* Makes the tours of a call, those of a key in parallel, and prints them in order. */
#include "cli/batch/produce.h"
#include "cli/fonts.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"
#include "cli/tour/output.h"

static passdoku_status make(passdoku_context *context, struct buffer *text, uint64_t index,
                            const void *user)
{
    const struct printing *printing = user;
    struct tour_recipe recipe = printing->source.first;
    char line[RECIPE_LINE_SIZE];
    struct route tour;
    recipe.number += index;
    tour_recipe_spell(line, &recipe);

    const passdoku_status status = tour_of_key(context, &tour, NULL, printing->source.key, &recipe);
    if (!status) {
        const bool is_board = printing->format == FORMAT_GRID || printing->format == FORMAT_CSV;
        buffer_add_text(text, is_board && index > 0 ? "\n" : "");
        write_tour(text, printing, &tour, line);
    }
    route_free(&tour);
    return status;
}

static void print_series(struct output_writer *output, const struct printing *printing)
{
    enum { BATCH_SQUARES = 1 << 16 };
    const struct tour_source *source = &printing->source;
    const unsigned jobs = printing->call->context->jobs;
    const size_t batch = MAX(BATCH_SQUARES / (size_t)board_squares(source->first.board), jobs);
    produce(
        output,
        &(struct production){"tours", source->first.number, source->count, batch, make, printing},
        jobs);
}

static void cut_text(struct verse *verse, const struct printing *printing)
{
    const struct call *call = printing->call;
    bool squeezed;
    must(call->context,
         verse_cut(call->context, verse, &squeezed, call->values[OPT_HIDE],
                   board_squares(printing->source.first.board), given(call, OPT_SYLLABLES)),
         "--hide");
    if (is_picture(printing->format))
        must_have_fonts_for_verse(verse);
    if (squeezed)
        say("the board has no room for the spaces, so they are left out");
}

void print_tours(const struct call *call)
{
    static const enum format formats[] = {FORMAT_GRID, FORMAT_CSV, FORMAT_MOVES, FORMAT_JSON,
                                          FORMAT_SVG,  FORMAT_PNG, FORMAT_PDF,   FORMAT_END};
    struct verse verse = {0};
    struct printing printing = {call, .format = call_format(call, formats),
                                .verse = given(call, OPT_HIDE) ? &verse : NULL};
    tour_source_open(&printing.source, call, given_board(call));
    printing_prepare(&printing);
    if (printing.verse)
        cut_text(&verse, &printing);

    struct output_writer output;
    output_writer_open(&output, call, printing.format, NULL);
    if (printing.verse)
        say("this is " VERSE_TITLE);
    tour_source_prepare(&printing.source, call);
    if (printing.source.keyed) {
        print_series(&output, &printing);
    } else {
        struct buffer text = {0};
        write_tour(&text, &printing, &printing.source.route, NULL);
        output_writer_put(&output, &text);
        buffer_free(&text);
    }
    output_writer_close(&output);
    tour_source_free(&printing.source);
    verse_free(&verse);
}
