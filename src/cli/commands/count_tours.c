#include <string.h>

#include "base/json.h"
#include "cli/commands.h"
#include "cli/options/board.h"
#include "cli/options/format.h"
#include "cli/progress.h"
#include "platform/memory.h"

struct answer {
    passdoku_board board;
    bool closed;
    const char *directed, *undirected; /* in digits */
    const char *reason;                /* why there is no tour, or NULL */
};

static bool show_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    progress_expect(total / 1000000);
    progress_update(done / 1000000);
    return true;
}

static void count_or_die(struct answer *answer, passdoku_context *context)
{
    const passdoku_board board = answer->board;
    progress_start(0, "MB");
    passdoku_set_progress(context, show_progress, NULL);
    const passdoku_status status = passdoku_count_tours(
        context, &answer->directed, &answer->undirected, board, answer->closed, memory_size());

    if (status == PASSDOKU_BAD_ARGUMENT && board.rows == 8 && board.columns == 8)
        die(EXIT_TROUBLE,
            "%s; OEIS A165134 gives \"19591828170979904\" directed tours, which is quoted here "
            "and not computed",
            passdoku_message(context));
    if (status == PASSDOKU_NO_TOUR) {
        answer->directed = answer->undirected = "0";
        answer->reason = passdoku_message(context);
    } else {
        must(context, status, NULL);
    }
}

/* By custom, open tours are counted with their direction and closed ones without. */
static const char *usual_count(const struct answer *answer)
{
    return answer->closed ? answer->undirected : answer->directed;
}

static void write_text(struct buffer *text, const struct answer *answer)
{
    const char *count = usual_count(answer);
    buffer_printf(text, "%s %s tour%s of %dx%d", count, answer->closed ? "closed" : "open",
                  strcmp(count, "1") == 0 ? "" : "s", answer->board.rows, answer->board.columns);
    if (answer->reason)
        buffer_printf(text, "\n%s\n", answer->reason);
    else if (answer->closed)
        buffer_printf(text, ", undirected (%s directed)\n", answer->directed);
    else
        buffer_printf(text, ", directed (%s undirected)\n", answer->undirected);
}

/* The counts are strings, since many readers round a large number. */
static void write_json(struct buffer *json, const struct answer *answer)
{
    json_open(json, NULL, '{');
    json_put_text(json, "count", usual_count(answer));
    json_put_integer(json, "rows", answer->board.rows);
    json_put_integer(json, "columns", answer->board.columns);
    json_put_boolean(json, "closed", answer->closed);
    json_put_text(json, "directed", answer->directed);
    json_put_text(json, "undirected", answer->undirected);
    json_put_text(json, "reason", answer->reason);
    json_end_line(json);
}

static void run(const struct call *call)
{
    struct answer answer = {.board = board_or_default(call_board(call)),
                            .closed = given(call, OPT_CLOSED)};
    const bool json = call_wants_json(call);

    struct outfile out;
    outfile_open(&out, call, 0);
    count_or_die(&answer, call->context);
    struct buffer text = {0};
    (json ? write_json : write_text)(&text, &answer);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
}

const struct command count_tours_command = {
    .name = "count tours",
    .summary = "count the knight's tours of a board, exactly",
    .description = "Computes how many knight's tours a board has, and prints that number first.\n"
                   "Open tours are all routes over every square, in each direction. Closed tours\n"
                   "are loops, without start or direction. A board that is out of reach is\n"
                   "refused at once: the limit is a width of 7, or of 8 with --closed, and a\n"
                   "length that depends on the width.\n",
    .examples = "  passdoku count tours --board 5\n"
                "  passdoku count tours --board 6x8 --closed\n"
                "  passdoku count tours --board 3x1000 --format json\n",
    .options =
        (const struct takes[]){
            TAKES(BOARD),
            {OPT_SIZE, .refusal = "use --board"},
            {OPT_CLOSED, .help = "count the tours that return to their start"},
            TAKES_TEXT_OR_JSON,
            TAKES_COMMON,
        },
    .run = run,
};
