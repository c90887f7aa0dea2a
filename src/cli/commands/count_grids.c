#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/bigint.h"
#include "cli/commands.h"
#include "cli/grid_steps.h"
#include "cli/options/format.h"
#include "cli/options/shape.h"
#include "cli/progress.h"
#include "sudoku/count/estimate.h"
#include "sudoku/formats/json/tree.h"

enum { USUAL_SAMPLES = 16384, MOST_SAMPLES = 1000 * 1000 * 1000, ROUNDED_SIZE = 24 };

struct request {
    passdoku_box box;
    enum up_to up_to;
    bool explain, json;
    size_t samples;
};

const char *const up_to_names[] = {"nothing", "relabelling", "rotation", "all", NULL};

static void say_what(struct buffer *text, const struct request *request)
{
    static const char *const sameness[] = {
        "", ", up to relabelling", ", up to relabelling and rotation", ", essentially different"};
    const passdoku_box box = request->box;
    buffer_printf(text, " grids of %dx%d with boxes of %dx%d%s\n", box_symbols(box),
                  box_symbols(box), box.rows, box.columns, sameness[request->up_to]);
}

/* Takes over the object. */
static void write_json(struct buffer *text, json_t *object, const struct request *request)
{
    json_object_set_new(object, "box",
                        json_sprintf("%dx%d", request->box.rows, request->box.columns));
    json_object_set_new(object, "up_to", json_string(up_to_names[request->up_to]));
    write_json_line(text, object);
    json_decref(object);
}

static void count_exactly(struct buffer *text, passdoku_context *context,
                          const struct request *request)
{
    struct grid_count count;
    progress_follow_steps(context, "classes");
    const passdoku_status status = count_grids(context, &count, request->box, request->up_to);
    if (status == PASSDOKU_BAD_ARGUMENT)
        die(EXIT_TROUBLE, "%s; --estimate works at any size", passdoku_message(context));
    must(context, status, NULL);

    if (request->json) {
        json_t *object = json_pack("{so}", "count", json_of_big(count.count));
        if (request->explain)
            add_grid_steps(object, &count);
        write_json(text, object, request);
    } else {
        buffer_add_big(text, count.count);
        say_what(text, request);
        if (request->explain)
            say_grid_steps(text, &count, request->up_to);
    }
    grid_count_free(&count);
}

/* "5.958e98", for a power of ten that no double need hold. `whole` says which way to round. */
static char *rounded(char text[ROUNDED_SIZE], double logarithm, double (*whole)(double))
{
    const double power = floor(logarithm), digits = whole(pow(10, logarithm - power + 3));
    const bool carries = digits == 10000;
    snprintf(text, ROUNDED_SIZE, "%.3fe%.0f", carries ? 1 : digits / 1000, power + carries);
    return text;
}

static void say_estimate_steps(struct buffer *text, const struct grid_estimate *estimate)
{
    char number[ROUNDED_SIZE];
    buffer_printf(text,
                  "\nEach of %zu runs draws %zu grids choice by choice, and weighs each by one\n"
                  "over its chance. The mean of the runs is %s, and their spread gives\n"
                  "the interval.\n",
                  estimate->runs, estimate->samples / estimate->runs,
                  rounded(number, estimate->count + estimate->divisor, round));
    if (estimate->divisor > 0)
        buffer_printf(text, "The mean is divided by %s, the forms of a grid that count as one.\n",
                      rounded(number, estimate->divisor, round));
}

static void count_roughly(struct buffer *text, passdoku_context *context,
                          const struct request *request)
{
    struct grid_estimate estimate;
    progress_follow_steps(context, "runs");
    must(context,
         estimate_grids(context, &estimate, request->box, request->up_to, request->samples, 0),
         NULL);
    char count[ROUNDED_SIZE], low[ROUNDED_SIZE], high[ROUNDED_SIZE];
    rounded(count, estimate.count, round);
    rounded(low, estimate.low, floor);
    rounded(high, estimate.high, ceil);
    const char *caveat =
        request->up_to < UP_TO_ROTATION
            ? NULL
            : "a shade low on average, as it ignores that a few grids are symmetric";
    if (request->json) {
        write_json(text,
                   json_pack("{ss ss ss sI sI ss*}", "estimate", count, "low", low, "high", high,
                             "samples", (json_int_t)estimate.samples, "runs",
                             (json_int_t)estimate.runs, "caveat", caveat),
                   request);
        return;
    }
    buffer_add_text(text, count);
    say_what(text, request);
    buffer_printf(text, "estimated from %zu samples: %s to %s with 95 %% confidence\n",
                  estimate.samples, low, high);
    if (caveat)
        buffer_printf(text, "%s\n", caveat);
    if (request->explain)
        say_estimate_steps(text, &estimate);
}

static void run(const struct call *call)
{
    const bool rough = given(call, OPT_ESTIMATE);
    if (given(call, OPT_SAMPLES) && !rough)
        die(EXIT_TROUBLE, "--samples says how hard to estimate; add --estimate");
    const struct request request = {
        .box = call_box(call, box_squarest(9)),
        .up_to = (enum up_to)call_choice(call, OPT_UP_TO, up_to_names, UP_TO_NOTHING),
        .explain = given(call, OPT_EXPLAIN),
        .json = call_wants_json(call),
        .samples = (size_t)call_number(call, OPT_SAMPLES, USUAL_SAMPLES, MOST_SAMPLES),
    };
    struct outfile out;
    outfile_open(&out, call, 0);
    struct buffer text = {0};
    (rough ? count_roughly : count_exactly)(&text, call->context, &request);
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
}

const struct command count_grids_command = {
    .name = "count grids",
    .summary = "count the full sudoku grids of a size, or estimate them",
    .description = "Computes how many full grids there are, and prints that number first. With\n"
                   "--up-to, grids count as one if they differ only by their labels; or by these\n"
                   "and a rotation; or by all that `transform` can do. The limit is 10x10, which\n"
                   "takes minutes, or 9x9 for rotation and all. Beyond that, use --estimate.\n",
    .examples = "  passdoku count grids\n"
                "  passdoku count grids --box 2x3 --up-to all --explain\n"
                "  passdoku count grids --size 16 --estimate\n",
    .options =
        (const struct takes[]){
            TAKES(SIZE),
            TAKES(BOX),
            TAKES(UP_TO),
            TAKES(EXPLAIN),
            TAKES(ESTIMATE),
            {OPT_SAMPLES, .help = "estimate from at least N samples (default 16384)"},
            TAKES_TEXT_OR_JSON,
            TAKES_COMMON,
        },
    .run = run,
};
