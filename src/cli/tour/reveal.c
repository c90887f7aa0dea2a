#include <string.h>

#include "cli/options/format.h"
#include "cli/options/key.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"
#include "cli/tour/source.h"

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

/* A board that names its recipe and key check needs only the key. */
static struct call informed(struct call call, const struct lettering *lettering)
{
    static const enum option choices[] = {OPT_RECIPE, OPT_NUMBER, OPT_START, OPT_CLOSED, OPT_ROUTE};
    bool chosen = false;
    for (size_t i = 0; i < COUNT(choices); i++)
        chosen |= given(&call, choices[i]);
    if (*lettering->recipe && !chosen) {
        call.values[OPT_RECIPE] = lettering->recipe;
        call.values[OPT_BOARD] = NULL;
    }
    if (*lettering->key_check && !given(&call, OPT_KEY_CHECK) && !given(&call, OPT_ROUTE))
        call.values[OPT_KEY_CHECK] = lettering->key_check;
    return call;
}

static void must_match(const struct lettering *lettering, const struct tour_source *source)
{
    char line[RECIPE_LINE_SIZE];
    tour_recipe_spell(line, &source->first);
    if (*lettering->recipe && source->keyed && strcmp(line, lettering->recipe) != 0)
        die(EXIT_NO, "the text lies along \"%s\"; give just the key", lettering->recipe);
}

void reveal_text(const struct call *given_call)
{
    passdoku_context *context = given_call->context;
    struct lettering lettering;
    struct tour_source source;
    struct outfile out;
    call_format(given_call, (enum format[]){FORMAT_TEXT, FORMAT_END});
    check_key_options(given_call);
    read_board(&lettering, given_call);
    const struct call whole = informed(*given_call, &lettering), *call = &whole;
    tour_source_open(&source, call, lettering.board);
    must_match(&lettering, &source);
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
