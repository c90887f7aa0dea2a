#include "cli/batch/loss.h"
#include "cli/batch/produce.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/options/series.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "sudoku/explain/json.h"
#include "sudoku/formats/write.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/solve/sat.h"

struct job {
    struct series series;
    enum format format;
    enum view view;
    struct style style;
    passdoku_key_settings key_settings;
    const uint8_t *key;
    bool graded, answered, paged;
};

static enum view chosen_view(const struct call *call, enum format format)
{
    const enum view view = (enum view)call_choice(call, OPT_SHOW, view_names,
                                                  format == FORMAT_HEX ? VIEW_MASK : VIEW_PUZZLE);
    if (format == FORMAT_HEX && view != VIEW_MASK)
        die(EXIT_TROUBLE, "--format hex is for masks; use --show mask or another format");
    if (is_foreign(as_text_format(format)) && view == VIEW_MASK)
        die(EXIT_TROUBLE, "this format holds no mask; use grid, csv, line, hex or a picture");
    return view;
}

static struct style chosen_style(const struct job *job, struct symbols symbols)
{
    struct style style =
        style_of(is_picture(job->format) ? PASSDOKU_FORMAT_PICTURE : as_text_format(job->format));
    if (symbols.count && (job->view == VIEW_MASK || !takes_symbols(style.format)))
        die(EXIT_TROUBLE,
            "--symbols is for a puzzle or solution as grid, csv, line, sdk, ss or a picture");
    if (symbols.count)
        style.symbols = symbols;
    if (job->view == VIEW_MASK)
        style.symbols = mask_symbols();
    char flaw[FLAW_SIZE];
    if (!format_holds(flaw, style.format, job->series.layout) ||
        (job->view != VIEW_MASK && !output_writer_holds(flaw, style, job->series.layout)))
        die(EXIT_TROUBLE, "%s", flaw);
    return style;
}

static passdoku_book_options chosen_design(const struct call *call, const struct job *job)
{
    passdoku_book_options design = call_design(call, job->format);
    design_must_hold(&design, job->series.count);
    if (design.answers_at_back && job->view == VIEW_SOLUTION)
        die(EXIT_TROUBLE, "--solutions does not go with --show solution; leave one out");
    return design;
}

static struct grade grade_of(const struct generator *made)
{
    uint8_t cells[MAX_CELLS];
    const struct query query = {masked_grid_view(cells, &made->grid, VIEW_PUZZLE),
                                .keep_going = context_keeps_going, .user = made->context};
    struct grade grade;
    must_have_memory(grade_puzzle(&grade, &query) == PASSDOKU_OK);
    return grade;
}

static void add_diagram(struct buffer *out, const struct job *job, const struct generator *made)
{
    uint8_t clues[MAX_CELLS], solution[MAX_CELLS];
    masked_grid_view(solution, &made->grid, VIEW_SOLUTION);
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &made->recipe);
    struct buffer metadata = {0};
    metadata_add(&metadata, META_RECIPE, line, sizeof line);
    metadata_add_key_settings(&metadata, &job->key_settings);
    must_have_memory(!metadata.failed);
    passdoku_puzzle puzzle = masked_grid_view(clues, &made->grid, VIEW_PUZZLE);
    puzzle.metadata = buffer_span(&metadata);
    output_writer_add_puzzle(made->context, out, &puzzle, made->recipe.number,
                             made->recipe.difficulty ? made->recipe.difficulty
                                                     : grade_of(made).tier,
                             job->answered ? solution : NULL);
    buffer_free(&metadata);
}

static void add_mask(struct buffer *out, const struct job *job, const struct generator *made)
{
    uint8_t clues[MAX_CELLS];
    const passdoku_puzzle puzzle = masked_grid_view(clues, &made->grid, VIEW_PUZZLE);
    const passdoku_status status =
        passdoku_draw_mask(made->context, buffer_writer(out), &puzzle, as_picture(job->format));
    must_have_memory(!out->failed);
    must(made->context, status, NULL);
}

static void write_object(struct buffer *text, const struct job *job, const struct generator *made,
                         const char *recipe)
{
    json_t *object = json_of_puzzle(&made->grid, &job->key_settings, recipe);
    if (job->graded) {
        const struct grade grade = grade_of(made);
        json_object_set_new(object, "grade", json_of_grade(&grade));
    }
    write_json_line(text, object);
    json_decref(object);
}

static void write_puzzle(struct buffer *text, const struct job *job, const struct generator *made)
{
    const struct masked_grid *puzzle = &made->grid;
    const struct recipe *recipe = &made->recipe;
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, recipe);
    const passdoku_format notation = job->style.format;
    write_joint(text, recipe->number > job->series.first.number ? notation : PASSDOKU_FORMAT_NONE,
                notation);
    if (notation == PASSDOKU_FORMAT_GRID)
        write_origin(text, &job->key_settings, line, "# ");

    uint8_t cells[MAX_CELLS];
    if (job->format == FORMAT_JSON)
        write_object(text, job, made, line);
    else if (job->format == FORMAT_HEX)
        write_hex(text, puzzle);
    else if (is_picture(job->format))
        add_mask(text, job, made);
    else
        write_as_text(text, masked_grid_view(cells, puzzle, job->view), job->style);
}

static passdoku_status make(passdoku_context *context, struct buffer *text, uint64_t index,
                            const void *user)
{
    const struct job *job = user;
    struct generator generator; /* no initialiser: zeroing the results would slow small grids */
    generator.context = context;
    generator.layout = job->series.layout;
    generator.key = job->key;
    generator.recipe = series_recipe(&job->series, index);
    generator.fallback = sat_fallback;
    const passdoku_status status = generator_run(&generator);
    if (!status)
        (job->paged ? add_diagram : write_puzzle)(text, job, &generator);
    generator_end(&generator);
    return status;
}

/* Slow digs come in smaller batches, so that their results do not wait long. */
static size_t batch_size(const struct series *series, unsigned jobs)
{
    const struct recipe last = series_recipe(series, series->count - 1);
    const size_t plain = generate_batch(series->layout->cells, jobs);
    return last.minimal || last.difficulty > PASSDOKU_TIER_MEDIUM ? plain / 8 : plain;
}

static void warn_of_loss(const struct call *call, const struct job *job)
{
    const passdoku_puzzle blank = {job->series.layout, .style.symbols = job->style.symbols};
    passdoku_symbols *symbols = call_symbols(call);
    const passdoku_write_options options = {as_text_format(job->format), .symbols = symbols};
    passdoku_loss loss;
    must(call->context, passdoku_write_loss(call->context, &loss, &blank, &options), NULL);
    passdoku_symbols_free(symbols);
    if (!needs_warning(&loss))
        return;
    struct buffer text = {0};
    const char *extras = variant_spell((char[VARIANT_TEXT_SIZE]){0}, job->series.first.variant);
    say_loss(&text, &loss, (struct layout_file){call->values[OPT_LAYOUT], extras});
    say("%s", whole_string(&text));
    buffer_free(&text);
}

static void run(const struct call *call)
{
    static const enum format formats[] = {PUZZLE_FORMATS, FORMAT_HEX, PICTURE_FORMATS, FORMAT_END};
    passdoku_symbols *list = call_symbols(call);
    const struct symbols symbols = symbols_of(list);
    struct job job = {
        .series = call_series(call, list, UINT64_MAX),
        .format = call_format(call, formats),
        .graded = given(call, OPT_GRADE),
    };
    job.view = chosen_view(call, job.format);
    job.style = chosen_style(&job, symbols);
    job.answered = job.view == VIEW_SOLUTION || given(call, OPT_SOLUTIONS);
    job.paged = is_picture(job.format) && job.view != VIEW_MASK;
    const passdoku_book_options design =
        job.paged ? chosen_design(call, &job) : (passdoku_book_options){0};
    if (!job.paged)
        refuse_design(call, job.view == VIEW_MASK ? "not for masks" : FOR_PICTURES);
    if (is_picture(job.format) && !job.paged && job.series.count > 1)
        die(EXIT_TROUBLE, "a picture holds one mask; leave out --count, and choose it by --number");
    if (job.graded && job.format != FORMAT_JSON)
        die(EXIT_TROUBLE, "--grade needs --format json; or pipe the puzzles into passdoku grade");
    check_key_options(call);
    if (job.view != VIEW_MASK)
        warn_of_loss(call, &job);

    struct output_writer output;
    output_writer_open(&output, call, job.format, job.paged ? &design : NULL);
    job.key = secret_key(call);
    job.key_settings = call_origin(call, job.key);
    const unsigned jobs = call->context->jobs;
    produce(&output,
            &(struct production){"puzzles", job.series.first.number, job.series.count,
                                 batch_size(&job.series, jobs), make, &job},
            jobs);
    struct buffer end = {0};
    write_joint(&end, job.style.format, PASSDOKU_FORMAT_NONE);
    output_writer_put(&output, &end);
    buffer_free(&end);
    output_writer_close(&output);
    series_free(&job.series);
    passdoku_symbols_free(list);
}

const struct command generate_command = {
    .name = "generate",
    .summary = "make puzzles from a passphrase",
    .description = "Makes sudokus with one solution from a passphrase, which it asks for unless\n"
                   "an option gives it. The grid and json formats, and pictures, carry the\n"
                   "settings that make a puzzle again. Anyone with a puzzle can test guesses\n"
                   "of its passphrase, so use one that guards nothing else.\n",
    .examples = "  passdoku generate --random\n"
                "  passdoku generate --difficulty hard --symmetry rotate180 --clues 28\n"
                "  passdoku generate --variant diagonal,jigsaw\n"
                "  passdoku generate --count 60 --per-page 4 --solutions -o book.pdf\n"
                "  passdoku generate --size 49 --show mask -o mask.png\n"
                "  passdoku generate --count 7 --salt 'Week 1' --format csv -o week.csv\n"
                "  passdoku generate --recipe 'passdoku/1 sudoku box=3x3 number=12'\n",
    .options =
        (const struct takes[]){
            TAKES_RECIPE,
            TAKES(SHOW),
            TAKES(GRADE),
            {OPT_FORMAT, .help = "grid (default), csv, line, json, sdk, ss, solo,\n"
                                 "link, opensudoku, svg, png, pdf; for a mask also hex"},
            TAKES(SYMBOLS),
            TAKES_DESIGN,
            TAKES(SOLUTIONS),
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
