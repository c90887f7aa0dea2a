#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/options/shape.h"
#include "cli/progress.h"

struct request {
    passdoku_box box;
    passdoku_up_to up_to;
    passdoku_count_style style;
    size_t samples;
};

const char *const up_to_names[] = {"nothing", "relabelling", "rotation", "all", NULL};

static void count_exactly(passdoku_context *context, passdoku_writer out,
                          const struct request *request)
{
    passdoku_grid_count *count;
    progress_follow_steps(context, "classes");
    const passdoku_status status =
        passdoku_count_grids(context, &count, request->box, request->up_to);
    if (status == PASSDOKU_BAD_ARGUMENT)
        die(EXIT_TROUBLE, "%s; --estimate works at any size", passdoku_message(context));
    must(context, status, NULL);
    must(context, passdoku_grid_count_write(context, out, count, request->style), NULL);
    passdoku_grid_count_free(count);
}

static void count_roughly(passdoku_context *context, passdoku_writer out,
                          const struct request *request)
{
    passdoku_grid_estimate estimate;
    progress_follow_steps(context, "runs");
    const passdoku_status status = passdoku_estimate_grids(context, &estimate, request->box,
                                                           request->up_to, request->samples, 0);
    must(context, status, NULL);
    must(context, passdoku_grid_estimate_write(context, out, &estimate, request->style), NULL);
}

static void run(const struct call *call)
{
    const bool rough = given(call, OPT_ESTIMATE);
    if (given(call, OPT_SAMPLES) && !rough)
        die(EXIT_TROUBLE, "--samples says how hard to estimate; add --estimate");
    const struct request request = {
        .box = call_box(call, (passdoku_box){3, 3}),
        .up_to = (passdoku_up_to)call_choice(call, OPT_UP_TO, up_to_names, PASSDOKU_UP_TO_NOTHING),
        .style = {.json = call_wants_json(call), .explain = given(call, OPT_EXPLAIN)},
        .samples = (size_t)call_number(call, OPT_SAMPLES, 0, PASSDOKU_MAX_GRID_SAMPLES),
    };
    struct outfile out;
    outfile_open(&out, call, 0);
    (rough ? count_roughly : count_exactly)(call->context, outfile_writer(&out), &request);
    outfile_close(&out);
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
