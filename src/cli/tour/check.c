#include "cli/options/format.h"
#include "cli/tour/input.h"
#include "cli/tour/modes.h"
#include "tour/formats/write.h"

/* `fault` is NULL for a tour. */
static void write_verdict(struct buffer *text, bool json, const struct route *tour,
                          const char *fault)
{
    if (json) {
        json_t *object = json_pack("{sb ss*}", "valid", !fault, "reason", fault);
        if (!fault)
            json_add_tour_summary(object, tour);
        write_json_line(text, object);
        json_decref(object);
    } else if (fault) {
        buffer_printf(text, "invalid: %s\n", fault);
    } else {
        buffer_add_text(text, "valid: ");
        write_tour_summary(text, tour);
        buffer_add_char(text, '\n');
    }
}

void check_tours(const struct call *call)
{
    const bool json = call_wants_json(call);
    struct route_reading reading = {call->context, .board = given_board(call), .wants_tours = true};
    struct outfile out;
    outfile_open(&out, call, 0);
    const char *name = read_page_file(call, &reading.page, call->values[OPT_CHECK]);
    if (!routes_remain(&reading))
        die(EXIT_TROUBLE, "%s: there is no tour in it", name);

    struct buffer text = {0};
    bool all_valid = true;
    while (routes_remain(&reading)) {
        struct route route;
        passdoku_status status = read_any_route(&reading, &route);
        if (!status)
            status = route_must_be_tour(call->context, &route, given(call, OPT_CLOSED));
        must_read(call, status, name, &reading.page);
        write_verdict(&text, json, &route, status ? passdoku_message(call->context) : NULL);
        outfile_put(&out, &text);
        all_valid &= !status;
        route_free(&route);
    }
    outfile_close(&out);
    buffer_free(&text);
    page_free(&reading.page);
    if (!all_valid)
        leave(EXIT_NO);
}
