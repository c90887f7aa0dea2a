/* Makes the tours of a call, those of a key in parallel, and prints them in order. */
#include "cli/batch/produce.h"
#include "cli/options/board.h"
#include "cli/options/fonts.h"
#include "cli/tour/modes.h"
#include "cli/tour/source.h"

struct printing {
    const struct call *call;
    struct tour_source source;
    enum format format;
    passdoku_hidden_text *hidden; /* or NULL */
};

/* Refuses what the format cannot hold, and loads what a picture needs. */
static void check_format(const struct printing *printing)
{
    if (given(printing->call, OPT_HIDE) && printing->format == FORMAT_MOVES)
        die(EXIT_TROUBLE, "a list of moves holds no text; use another format with --hide");
    if (!is_picture(printing->format))
        return;
    if (printing->source.count > 1)
        die(EXIT_TROUBLE, "a picture holds one tour; leave out --count, and choose it by --number");
    must_have_fonts_for_board(printing->call, printing->source.first.board);
}

static void cut_text(struct printing *printing)
{
    const struct call *call = printing->call;
    must(call->context,
         passdoku_hidden_text_new(call->context, &printing->hidden, printing->source.first.board,
                                  call->values[OPT_HIDE], given(call, OPT_SYLLABLES)),
         "--hide");
    if (is_picture(printing->format))
        must_have_fonts_for_hidden_text(call, printing->hidden);
    if (passdoku_hidden_text_lost_spaces(printing->hidden))
        say("the board has no room for the spaces, so they are left out");
}

/* A failure of the buffer is left to whoever empties it. */
static passdoku_status write_tour(passdoku_context *context, struct buffer *text,
                                  const struct printing *printing, const passdoku_tour *tour)
{
    static const passdoku_tour_format formats[FORMATS] = {
        [FORMAT_GRID] = PASSDOKU_TOUR_GRID,
        [FORMAT_CSV] = PASSDOKU_TOUR_CSV,
        [FORMAT_MOVES] = PASSDOKU_TOUR_MOVES,
        [FORMAT_JSON] = PASSDOKU_TOUR_JSON,
    };
    const passdoku_writer out = buffer_writer(text);
    const passdoku_tour_style style = {formats[printing->format], &printing->source.key_settings,
                                       .shows_taken_back = given(printing->call, OPT_ROUTE)};
    const passdoku_status status =
        is_picture(printing->format)
            ? passdoku_draw_tour(context, out, tour, printing->hidden, style.key_settings,
                                 as_picture(printing->format))
        : printing->hidden
            ? passdoku_hidden_text_write(context, out, printing->hidden, tour, &style)
            : passdoku_tour_write(context, out, tour, &style);
    return text->failed ? PASSDOKU_OK : status;
}

static uint64_t number_of(uint64_t index, const void *user)
{
    const struct printing *printing = user;
    return printing->source.first.number + index;
}

static passdoku_status make(passdoku_context *context, struct buffer *text, uint64_t index,
                            const void *user)
{
    const struct printing *printing = user;
    passdoku_tour_recipe recipe = printing->source.first;
    recipe.number = number_of(index, printing);
    passdoku_tour *tour;
    hold_exit();
    passdoku_status status = passdoku_tour_of_key(context, &tour, printing->source.key, &recipe);
    release_exit();
    if (status)
        return status;
    if (index > 0 && (printing->format == FORMAT_GRID || printing->format == FORMAT_CSV))
        buffer_add_char(text, '\n');
    status = write_tour(context, text, printing, tour);
    passdoku_tour_free(tour);
    return status;
}

static void print_series(struct output_writer *output, const struct printing *printing)
{
    enum { BATCH_SQUARES = 1 << 16 };
    const struct tour_source *source = &printing->source;
    const passdoku_board board = source->first.board;
    const unsigned jobs = passdoku_jobs(printing->call->context);
    const size_t batch = MAX((unsigned)(BATCH_SQUARES / (board.rows * board.columns)), jobs);
    produce(output, &(struct production){"tours", source->count, batch, make, number_of, printing},
            jobs);
}

void print_tours(const struct call *call)
{
    static const enum format formats[] = {FORMAT_GRID, FORMAT_CSV, FORMAT_MOVES, FORMAT_JSON,
                                          FORMAT_SVG,  FORMAT_PNG, FORMAT_PDF,   FORMAT_END};
    struct printing printing = {call, .format = call_format(call, formats)};
    tour_source_open(&printing.source, call, call_board(call));
    check_format(&printing);
    if (given(call, OPT_HIDE))
        cut_text(&printing);

    struct output_writer output;
    output_writer_open(&output, call, printing.format, NULL);
    if (printing.hidden)
        say("this is " PASSDOKU_HIDDEN_TEXT_NOTE);
    tour_source_prepare(&printing.source, call);
    if (printing.source.keyed) {
        print_series(&output, &printing);
    } else {
        struct buffer text = {0};
        must(call->context, write_tour(call->context, &text, &printing, printing.source.route),
             NULL);
        output_writer_put(&output, &text);
        buffer_free(&text);
    }
    output_writer_close(&output);
    tour_source_free(&printing.source);
    passdoku_hidden_text_free(printing.hidden);
}
