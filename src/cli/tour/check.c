#include "base/json.h"
#include "cli/options/board.h"
#include "cli/options/format.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"

/* In both, `fault` is NULL for a tour. */
static void write_text(struct buffer *text, passdoku_context *context, const passdoku_tour *tour,
                       const char *fault)
{
    const char *sentence = fault;
    if (!fault)
        must(context, passdoku_tour_summary(context, &sentence, tour), NULL);
    buffer_printf(text, "%s: %s\n", fault ? "invalid" : "valid", sentence);
}

static void write_json(struct buffer *json, const passdoku_tour *tour, const char *fault)
{
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    json_open(json, NULL, '{');
    json_put_boolean(json, "valid", !fault);
    json_put_text(json, "reason", fault);
    if (!fault) {
        json_put_integer(json, "rows", passdoku_tour_board(tour).rows);
        json_put_integer(json, "columns", passdoku_tour_board(tour).columns);
        json_put_boolean(json, "closed", passdoku_tour_is_closed(tour));
        json_put_text(json, "start", name_move(name, tour, 1));
        json_put_text(json, "end", name_move(name, tour, passdoku_tour_length(tour)));
    }
    json_end_line(json);
}

void check_tours(const struct call *call)
{
    passdoku_context *context = call->context;
    const bool json = call_wants_json(call);
    const passdoku_tour_expected expected = {call_board(call), .is_whole = true};
    struct outfile out;
    outfile_open(&out, call, 0);
    const char *name;
    passdoku_tour_file *file = load_tour_file(call, &name, call->values[OPT_CHECK]);
    if (!passdoku_tour_file_more(file))
        die(EXIT_TROUBLE, "%s: there is no tour in it", name);

    struct buffer text = {0};
    bool all_valid = true;
    while (passdoku_tour_file_more(file)) {
        passdoku_tour *tour;
        passdoku_status status = passdoku_tour_read(context, &tour, file, &expected);
        if (!status)
            status = passdoku_tour_check_whole(context, tour, given(call, OPT_CLOSED));
        must_read(call, status, name, file);
        const char *fault = status ? passdoku_message(context) : NULL;
        if (json)
            write_json(&text, tour, fault);
        else
            write_text(&text, context, tour, fault);
        outfile_put(&out, &text);
        all_valid &= !fault;
        passdoku_tour_free(tour);
    }
    outfile_close(&out);
    buffer_free(&text);
    passdoku_tour_file_free(file);
    if (!all_valid)
        leave(EXIT_NO);
}
