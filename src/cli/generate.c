#include <stdlib.h>

#include "cli/commands.h"
#include "cli/format.h"
#include "cli/progress.h"
#include "cli/secret.h"
#include "cli/series.h"
#include "exchange/json.h"
#include "generate/generate.h"
#include "platform/parallel.h"
#include "text/write.h"

struct job {
    struct series series;
    enum format format;
    enum view view;
    struct layout *layout;
    const uint8_t *key;
    struct origin origin;
    uint64_t done;
    struct buffer *texts; /* one for each puzzle of a batch */
};

static enum view chosen_view(const struct call *call, enum format format, struct box box)
{
    static const char *const names[] = {"puzzle", "solution", "mask", NULL};
    const enum view view = (enum view)call_choice(call, OPT_SHOW, names,
                                                  format == FORMAT_HEX ? VIEW_MASK : VIEW_PUZZLE);
    if (format == FORMAT_HEX && view != VIEW_MASK)
        die(EXIT_TROUBLE, "--format hex is for masks; use --show mask or another format");
    if (is_picture(format) && view != VIEW_MASK)
        die(EXIT_TROUBLE, "only masks are drawn; add --show mask, or use a format of text");
    if (format == FORMAT_LINE && view != VIEW_MASK && box_symbols(box) > MAX_LINE_SYMBOLS)
        die(EXIT_TROUBLE, "--format line has %d symbols, too few for size %d; use csv or json",
            MAX_LINE_SYMBOLS, box_symbols(box));
    return view;
}

static void write_puzzle(struct buffer *text, const struct job *job, const struct puzzle *puzzle,
                         const struct recipe *recipe)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, recipe);
    if (recipe->number > job->series.first.number &&
        (job->format == FORMAT_GRID || job->format == FORMAT_CSV))
        buffer_add_char(text, '\n');

    switch (job->format) {
    case FORMAT_GRID:
        write_origin(text, &job->origin, line);
        write_grid(text, puzzle, job->view);
        break;
    case FORMAT_CSV:
        write_csv(text, puzzle, job->view);
        break;
    case FORMAT_LINE:
        write_line(text, puzzle, job->view);
        break;
    case FORMAT_JSON:
        write_json(text, puzzle, &job->origin, line);
        break;
    case FORMAT_HEX:
        write_hex(text, puzzle);
        break;
    default:
        draw_mask(text, as_picture(job->format), puzzle);
    }
}

static bool make_one(void *user, size_t index)
{
    const struct job *job = user;
    struct recipe recipe = job->series.first;
    recipe.number += job->done + index;
    struct puzzle puzzle;
    if (!generate(&puzzle, job->layout, job->key, &recipe))
        return false;
    write_puzzle(&job->texts[index], job, &puzzle, &recipe);
    return true;
}

static void make_all(struct job *job, struct outfile *out, unsigned jobs)
{
    const size_t batch = (size_t)MIN(generate_batch(job->layout->box, jobs), job->series.count);
    job->texts = calloc(batch, sizeof *job->texts);
    must_have_memory(job->texts);
    struct buffer joined = {0}; /* one write a batch, since the other cores wait meanwhile */

    progress_start(job->series.count, "puzzles");
    while (job->done < job->series.count) {
        const size_t count = (size_t)MIN(batch, job->series.count - job->done);
        must_have_memory(parallel_for(jobs, count, make_one, job));
        for (size_t i = 0; i < count; i++) {
            must_have_memory(!job->texts[i].failed);
            buffer_add(&joined, job->texts[i].bytes, job->texts[i].size);
            job->texts[i].size = 0;
        }
        outfile_put(out, &joined);
        job->done += count;
        progress_update(job->done);
    }
    for (size_t i = 0; i < batch; i++)
        buffer_free(&job->texts[i]);
    free(job->texts);
    buffer_free(&joined);
}

static void run(const struct call *call)
{
    static const enum format formats[] = {FORMAT_GRID, FORMAT_CSV, FORMAT_LINE, FORMAT_JSON,
                                          FORMAT_HEX,  FORMAT_SVG, FORMAT_PNG,  FORMAT_END};
    struct job job = {.series = call_series(call, UINT64_MAX),
                      .format = call_format(call, formats)};
    job.view = chosen_view(call, job.format, job.series.first.box);
    if (is_picture(job.format) && job.series.count > 1)
        die(EXIT_TROUBLE, "a picture holds one mask; leave out --count, and choose it by --number");
    check_key_options(call);

    struct outfile out;
    outfile_open_for(&out, call, job.format);
    job.key = secret_key(call);
    job.origin = call_origin(call, job.key);
    job.layout = layout_new(job.series.first.box);
    must_have_memory(job.layout);
    make_all(&job, &out, call->context->jobs);
    layout_free(job.layout);
    outfile_close(&out);
}

const struct command generate_command = {
    .name = "generate",
    .summary = "make puzzles from a passphrase",
    .description = "Makes sudokus with one solution from a passphrase, which it asks for unless\n"
                   "an option gives it. The grid and json formats carry all else that is needed\n"
                   "to make a puzzle again. Anyone with a puzzle can test guesses of its\n"
                   "passphrase, so use one that guards nothing else.\n",
    .examples = "  passdoku generate --random\n"
                "  passdoku generate --size 49 --show mask -o mask.png\n"
                "  passdoku generate --count 7 --salt 'Week 1' --format csv -o week.csv\n"
                "  passdoku generate --recipe 'passdoku/1 sudoku box=3x3 number=12'\n",
    .options =
        (const struct takes[]){
            TAKES_RECIPE,
            TAKES(SHOW),
            {OPT_FORMAT, .help = "grid (default), csv, line, json, hex, svg or png"},
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
