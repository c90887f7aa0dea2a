/* Makes the tours of a call, those of a key in parallel, and prints them in order. */
#include <stdlib.h>

#include "cli/progress.h"
#include "cli/tour_input.h"
#include "cli/tour_modes.h"
#include "cli/tour_output.h"
#include "platform/parallel.h"

enum { BATCH_SQUARES = 1 << 16 };

struct batch {
    const struct printing *printing;
    uint64_t written;
    struct made {
        passdoku_status status;
        struct buffer text; /* the tour, or the message of a failure */
    } * made;
};

static bool make_one(void *user, size_t index)
{
    const struct batch *batch = user;
    const struct printing *printing = batch->printing;
    struct made *made = &batch->made[index];
    passdoku_context own = {0};
    passdoku_context *context = printing->source.count == 1 ? printing->call->context : &own;
    struct tour_recipe recipe = printing->source.first;
    char line[RECIPE_LINE_SIZE];
    struct route tour;
    recipe.number += batch->written + index;
    tour_recipe_spell(line, &recipe);

    if ((made->status = tour_of_key(context, &tour, NULL, printing->source.key, &recipe))) {
        buffer_add_text(&made->text, context->message);
    } else {
        const bool is_board = printing->format == FORMAT_GRID || printing->format == FORMAT_CSV;
        buffer_add_text(&made->text, is_board && batch->written + index > 0 ? "\n" : "");
        write_tour(&made->text, printing, &tour, line);
    }
    route_free(&tour);
    return true;
}

static void put_made(struct outfile *out, struct made *made, passdoku_context *context)
{
    if (made->status)
        context_set_message(context, "%s", whole_string(&made->text));
    must(context, made->status, NULL);
    outfile_put(out, &made->text);
    buffer_free(&made->text);
}

static void print_series(struct outfile *out, const struct printing *printing)
{
    passdoku_context *context = printing->call->context;
    const struct tour_source *source = &printing->source;
    const size_t size =
        MAX(BATCH_SQUARES / (size_t)board_squares(source->first.board), context->jobs);
    struct batch batch = {printing, .made = calloc(size, sizeof *batch.made)};
    must_have_memory(batch.made);
    progress_follow(context, 0);
    progress_start(source->count, "tours");
    while (batch.written < source->count) {
        const size_t count = (size_t)MIN(size, source->count - batch.written);
        parallel_for(context->jobs, count, make_one, &batch);
        for (size_t i = 0; i < count; i++)
            put_made(out, &batch.made[i], context);
        progress_update(batch.written += count);
    }
    free(batch.made);
}

static void cut_text(struct verse *verse, const struct printing *printing)
{
    const struct call *call = printing->call;
    bool squeezed;
    must(call->context,
         verse_cut(call->context, verse, &squeezed, call->values[OPT_HIDE],
                   board_squares(printing->source.first.board), given(call, OPT_SYLLABLES)),
         "--hide");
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

    struct outfile out;
    outfile_open_for(&out, call, printing.format);
    if (printing.verse)
        say("this is " VERSE_TITLE);
    tour_source_prepare(&printing.source, call);
    if (printing.source.keyed) {
        print_series(&out, &printing);
    } else {
        struct buffer text = {0};
        write_tour(&text, &printing, &printing.source.route, NULL);
        outfile_put(&out, &text);
        buffer_free(&text);
    }
    outfile_close(&out);
    tour_source_free(&printing.source);
    verse_free(&verse);
}
