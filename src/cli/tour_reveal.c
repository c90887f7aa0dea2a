#include "cli/format.h"
#include "cli/key_options.h"
#include "cli/tour_input.h"
#include "cli/tour_modes.h"
#include "cli/tour_source.h"

static void read_board(struct lettering *lettering, const struct call *call)
{
    passdoku_context *context = call->context;
    struct page page;
    const char *name = read_page_file(call, &page, call->values[OPT_REVEAL]);
    *lettering = (struct lettering){.board = given_board(call)};
    must_read(call, read_any_lettering(context, lettering, &page), name, &page);
    if (board_must_be(context, lettering->board, given_board(call)))
        die(EXIT_TROUBLE, "%s: %s", name, passdoku_message(context));
    page_free(&page);
}

void reveal_text(const struct call *call)
{
    passdoku_context *context = call->context;
    struct lettering lettering;
    struct tour_source source;
    struct outfile out;
    call_format(call, (enum format[]){FORMAT_TEXT, FORMAT_END});
    check_key_options(call);
    read_board(&lettering, call);
    tour_source_open(&source, call, lettering.board);
    outfile_open(&out, call, 0);
    tour_source_prepare(&source, call);
    if (source.keyed) {
        route_free(&source.route);
        must(context, tour_of_key(context, &source.route, NULL, source.key, &source.first), NULL);
    }

    struct verse verse = {0};
    struct buffer text = {0};
    if (lettering_follow(context, &verse, &lettering, &source.route) == PASSDOKU_NO_TOUR)
        die(EXIT_NO, "%s; give the options and key that hid it", passdoku_message(context));
    must_have_memory(!verse.text.failed && !verse.starts.failed);
    verse_join(&text, &verse, given(call, OPT_SYLLABLES));
    buffer_add_char(&text, '\n');
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
    verse_free(&verse);
    verse_free(&lettering.pieces);
    tour_source_free(&source);
}
