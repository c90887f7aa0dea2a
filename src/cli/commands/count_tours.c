#include <string.h>

#include "base/bigint.h"
#include "cli/commands.h"
#include "cli/options/board.h"
#include "cli/options/format.h"
#include "cli/progress.h"
#include "platform/memory.h"
#include "sudoku/formats/json/tree.h"
#include "tour/count/count.h"

struct answer {
    struct chessboard board;
    bool closed;
    struct buffer directed, undirected; /* in digits */
    const char *reason;                 /* why there is no tour, or NULL */
};

static bool show_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    progress_expect(total / 1000000);
    progress_update(done / 1000000);
    return true;
}

static void work_out(struct answer *answer, passdoku_context *context)
{
    const struct chessboard board = answer->board;
    mpz_t count;
    mpz_init(count);
    progress_start(0, "MB");
    passdoku_set_progress(context, show_progress, NULL);
    const passdoku_status status =
        count_tours(context, count, board, answer->closed, memory_size());

    if (status == PASSDOKU_BAD_ARGUMENT && board.rows == 8 && board.columns == 8)
        die(EXIT_TROUBLE,
            "%s; OEIS A165134 gives \"19591828170979904\" directed tours, which is quoted here "
            "and not computed",
            passdoku_message(context));
    if (status == PASSDOKU_NO_TOUR)
        answer->reason = passdoku_message(context);
    else
        must(context, status, NULL);

    buffer_add_big(&answer->undirected, count);
    if (board_squares(board) > 1) /* a lone square has no direction */
        mpz_mul_ui(count, count, 2);
    buffer_add_big(&answer->directed, count);
    mpz_clear(count);
    must_have_memory(!answer->directed.failed && !answer->undirected.failed);
}

/* By custom, open tours are counted with their direction and closed ones without. */
static const char *usual_count(struct answer *answer)
{
    return buffer_string(answer->closed ? &answer->undirected : &answer->directed);
}

static void write_text(struct buffer *text, struct answer *answer)
{
    const char *count = usual_count(answer);
    buffer_printf(text, "%s %s tour%s of %dx%d", count, answer->closed ? "closed" : "open",
                  strcmp(count, "1") == 0 ? "" : "s", answer->board.rows, answer->board.columns);
    if (answer->reason)
        buffer_printf(text, "\n%s\n", answer->reason);
    else if (answer->closed)
        buffer_printf(text, ", undirected (%s directed)\n", buffer_string(&answer->directed));
    else
        buffer_printf(text, ", directed (%s undirected)\n", buffer_string(&answer->undirected));
}

/* The counts are strings, since many readers round a large number. */
static void write_json(struct buffer *text, struct answer *answer)
{
    json_t *object =
        json_pack("{ss si si sb ss ss ss*}", "count", usual_count(answer), "rows",
                  answer->board.rows, "columns", answer->board.columns, "closed", answer->closed,
                  "directed", buffer_string(&answer->directed), "undirected",
                  buffer_string(&answer->undirected), "reason", answer->reason);
    write_json_line(text, object);
    json_decref(object);
}

static void run(const struct call *call)
{
    struct answer answer = {.board = call_board(call), .closed = given(call, OPT_CLOSED)};
    const bool json = call_wants_json(call);

    struct outfile out;
    outfile_open(&out, call, 0);
    work_out(&answer, call->context);
    struct buffer text = {0};
    (json ? write_json : write_text)(&text, &answer);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
    buffer_free(&answer.directed);
    buffer_free(&answer.undirected);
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
