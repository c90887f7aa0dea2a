#include "cli/batch/loss.h"
#include "cli/batch/produce.h"
#include "cli/commands.h"
#include "cli/options/choices.h"
#include "cli/options/format.h"
#include "cli/options/series.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"

struct job {
    struct series series;
    enum format format;
    passdoku_write_options writing; /* with no format for a picture */
    const uint8_t *key;
    bool graded, answered, paged;
};

/* ---- Making ---- */

static passdoku_status grade_of(passdoku_context *context, passdoku_grade *grade,
                                const passdoku_puzzle *puzzle)
{
    return passdoku_explain(context, grade, puzzle, PASSDOKU_UNIQUE, NULL, NULL);
}

static passdoku_status add_to_book(passdoku_context *context, struct buffer *out,
                                   const passdoku_puzzle *puzzle, const struct job *job,
                                   uint64_t index)
{
    const passdoku_recipe *recipe = series_recipe(&job->series, index);
    passdoku_grade grade = {.tier = passdoku_recipe_get_options(recipe).difficulty};
    const passdoku_status status = grade.tier ? PASSDOKU_OK : grade_of(context, &grade, puzzle);
    if (status)
        return status;
    uint8_t solution[PASSDOKU_MAX_CELLS];
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        solution[cell] = (uint8_t)passdoku_puzzle_solution(puzzle, cell);
    output_writer_add_puzzle(context, out, puzzle, series_number(&job->series, index), grade.tier,
                             job->answered ? solution : NULL);
    return PASSDOKU_OK;
}

/* It becomes the last member of the object that ends the text. */
static passdoku_status add_grade(passdoku_context *context, struct buffer *text,
                                 const passdoku_puzzle *puzzle)
{
    passdoku_grade grade;
    const char *json;
    passdoku_status status = grade_of(context, &grade, puzzle);
    if (status || (status = passdoku_grade_json(context, &json, &grade)))
        return status;
    text->size -= sizeof "}\n" - 1;
    buffer_printf(text, ",\"grade\":%s}\n", json);
    return PASSDOKU_OK;
}

static passdoku_status add_to_file(passdoku_context *context, struct buffer *out,
                                   const passdoku_puzzle *puzzle, const struct job *job,
                                   uint64_t index)
{
    const passdoku_format format = job->writing.format;
    buffer_add_text(out, passdoku_format_joint(index ? format : PASSDOKU_FORMAT_NONE, format));
    const passdoku_status status =
        format ? passdoku_write_puzzle(context, buffer_writer(out), puzzle, &job->writing)
               : passdoku_draw_mask(context, buffer_writer(out), puzzle, as_picture(job->format));
    must_have_memory(!out->failed);
    return !status && job->graded ? add_grade(context, out, puzzle) : status;
}

static uint64_t number_of(uint64_t index, const void *user)
{
    const struct job *job = user;
    return series_number(&job->series, index);
}

static passdoku_status make(passdoku_context *context, struct buffer *out, uint64_t index,
                            const void *user)
{
    const struct job *job = user;
    const passdoku_recipe *recipe = series_recipe(&job->series, index);
    const uint64_t number = number_of(index, job);
    passdoku_puzzle *puzzle;
    hold_exit();
    passdoku_status status =
        job->series.dated
            ? passdoku_recipe_generate_daily(context, &puzzle, job->key, recipe, number)
            : passdoku_recipe_generate(context, &puzzle, NULL, job->key, recipe, number);
    release_exit();
    if (!status)
        status = (job->paged ? add_to_book : add_to_file)(context, out, puzzle, job, index);
    passdoku_puzzle_free(puzzle);
    return status;
}

/* Enough to keep each job busy for a moment. Slow digs come in smaller batches. */
static size_t batch_size(const struct series *series, unsigned jobs)
{
    enum { CELLS_PER_JOB = 1 << 16 };
    const passdoku_recipe *last = series_recipe(series, series->count - 1);
    const passdoku_recipe_options options = passdoku_recipe_get_options(last);
    const int cells = passdoku_layout_cells(passdoku_recipe_layout(last));
    const size_t size = (size_t)jobs * (size_t)(CELLS_PER_JOB / cells);
    if (passdoku_recipe_has_constraints(last))
        return size / 64;
    return options.minimal || options.difficulty > PASSDOKU_TIER_MEDIUM ? size / 8 : size;
}

static void make_all(const struct call *call, struct job *job, const passdoku_book_options *book)
{
    struct series *series = &job->series;
    struct output_writer output;
    output_writer_open(&output, call, job->format, book);
    job->key = secret_key(call);
    const passdoku_key_settings settings = call_key_settings(call, job->key);
    for (size_t i = 0; i < series->run_count; i++)
        must(call->context,
             passdoku_series_set_key_settings(call->context, series->runs[i].stages, &settings),
             NULL);

    const unsigned jobs = passdoku_jobs(call->context);
    produce(&output,
            &(struct production){"puzzles", series->count, batch_size(series, jobs), make,
                                 number_of, job},
            jobs);
    output_writer_end_text(&output, job->writing.format);
    output_writer_close(&output);
}

/* ---- What is refused before the passphrase is asked for ---- */

static passdoku_show chosen_show(const struct call *call, enum format format)
{
    const struct choices names = choices_of(OPT_SHOW);
    const int fallback = format == FORMAT_HEX ? PASSDOKU_SHOW_MASK : PASSDOKU_SHOW_PUZZLE;
    const passdoku_show show = (passdoku_show)call_choice(call, OPT_SHOW, names.words, fallback);
    const bool mask = show == PASSDOKU_SHOW_MASK;
    const bool foreign = is_for_other_program(format);
    if (format == FORMAT_HEX && !mask)
        die(EXIT_TROUBLE, "--format hex is for masks; use --show mask or another format");
    if (foreign && mask)
        die(EXIT_TROUBLE, "this format holds no mask; use grid, csv, line, hex or a picture");
    if (given(call, OPT_SYMBOLS) && (mask || foreign || format == FORMAT_JSON))
        die(EXIT_TROUBLE,
            "--symbols is for a puzzle or solution as grid, csv, line, sdk, ss or a picture");
    return show;
}

static passdoku_puzzle *empty_puzzle(passdoku_context *context, const passdoku_recipe *recipe)
{
    const uint8_t clues[PASSDOKU_MAX_CELLS] = {0};
    passdoku_puzzle *puzzle;
    must(context,
         passdoku_puzzle_of_layout(context, &puzzle, passdoku_recipe_layout(recipe), clues, NULL,
                                   NULL),
         NULL);
    return puzzle;
}

static void must_hold_each_recipe(passdoku_context *context, const struct job *job)
{
    for (size_t i = 0; i < job->series.run_count; i++) {
        const passdoku_recipe *recipe = run_recipe(&job->series.runs[i]);
        if (job->paged)
            must(context, passdoku_draw_check_layout(context, passdoku_recipe_layout(recipe)),
                 NULL);
        else if (!is_picture(job->format))
            must(context, passdoku_write_check_recipe(context, recipe, &job->writing), NULL);
    }
}

static passdoku_book_options chosen_book(const struct call *call, const struct job *job)
{
    const passdoku_book_options book = call_book_options(call, job->format);
    book_must_hold(&book, job->series.count);
    if (book.answers_at_back && job->writing.show == PASSDOKU_SHOW_SOLUTION)
        die(EXIT_TROUBLE, "--solutions does not go with --show solution; leave one out");
    return book;
}

/* Returns whether there is any. */
static bool warn_of_loss(const struct call *call, const struct job *job,
                         const passdoku_recipe *recipe)
{
    passdoku_puzzle *empty = empty_puzzle(call->context, recipe);
    passdoku_loss loss;
    must(call->context, passdoku_write_loss(call->context, &loss, empty, &job->writing), NULL);
    passdoku_puzzle_free(empty);
    if (!needs_warning(&loss))
        return false;
    struct buffer text = {0};
    const char *extras = passdoku_recipe_get_options(recipe).variant;
    say_loss(&text, &loss, (struct layout_file){call->values[OPT_LAYOUT], extras});
    say("%s", whole_string(&text));
    buffer_free(&text);
    return true;
}

static void run(const struct call *call)
{
    static const enum format formats[] = {PUZZLE_FORMATS, FORMAT_HEX, PICTURE_FORMATS, FORMAT_END};
    passdoku_symbols *symbols = call_symbols(call);
    struct job job = {.series = call_series(call, symbols, UINT64_MAX)};
    job.format = call_format(call, formats);
    const passdoku_show show = chosen_show(call, job.format);
    const bool picture = is_picture(job.format), mask = show == PASSDOKU_SHOW_MASK;
    job.writing = (passdoku_write_options){as_text_format(job.format), show, .symbols = symbols};
    job.graded = given(call, OPT_GRADE);
    job.answered = show == PASSDOKU_SHOW_SOLUTION || given(call, OPT_SOLUTIONS);
    job.paged = picture && !mask;

    passdoku_book_options book;
    must_hold_each_recipe(call->context, &job);
    if (job.paged)
        book = chosen_book(call, &job);
    else
        refuse_book_options(call, mask ? "not for masks" : FOR_PICTURES);
    if (picture && mask && job.series.count > 1)
        die(EXIT_TROUBLE, "a picture holds one mask; leave out --count, and choose it by --number");
    if (job.graded && job.format != FORMAT_JSON)
        die(EXIT_TROUBLE, "--grade needs --format json; or pipe the puzzles into passdoku grade");
    check_key_options(call);
    for (size_t i = 0; !picture && !mask && i < job.series.run_count; i++)
        if (warn_of_loss(call, &job, run_recipe(&job.series.runs[i])))
            break;

    make_all(call, &job, job.paged ? &book : NULL);
    series_free(&job.series);
    passdoku_symbols_free(symbols);
}

const struct command generate_command = {
    .name = "generate",
    .summary = "make puzzles from a passphrase",
    .description =
        "Makes sudokus with one solution from a passphrase, which it asks for unless\n"
        "an option gives it. The grid and json formats, and pictures, carry the\n"
        "settings that make a puzzle again. Anyone with a puzzle can test guesses\n"
        "of its passphrase, so use one that guards nothing else.\n"
        "\n"
        "Up to three variants may have constraints, such as cages, lines or dots. All\n"
        "are made at sizes 6 and 9, and killer, thermo, kropki and greater from 4 to 16.\n"
        "They need grid, json, fpuzzles, sudokupad or a picture; solo takes a killer.\n",
    .examples = "  passdoku generate --random\n"
                "  passdoku generate --difficulty hard --symmetry rotate180 --clues 28\n"
                "  passdoku generate --variant diagonal,jigsaw\n"
                "  passdoku generate --variant killer --difficulty hard\n"
                "  passdoku generate --variant kropki --size 6 --format sudokupad\n"
                "  passdoku generate --count 60 --per-page 4 --solutions -o book.pdf\n"
                "  passdoku generate --size 49 --show mask -o mask.png\n"
                "  passdoku generate --count 7 --salt 'Week 1' --format csv -o week.csv\n"
                "  passdoku generate --clues 40-32 --count 18 --format line\n"
                "  passdoku generate --date today --format sudokupad\n"
                "  passdoku generate --recipe 'passdoku/1 sudoku box=3x3 number=12'\n",
    .options =
        (const struct takes[]){
            TAKES_RECIPE,
            TAKES(SHOW),
            TAKES(GRADE),
            {OPT_FORMAT, .help = "grid (default), csv, line, json, sdk, ss, solo,\n"
                                 "link, opensudoku, fpuzzles, sudokupad, svg, png, pdf;\n"
                                 "for a mask also hex"},
            TAKES(SYMBOLS),
            TAKES_BOOK_OPTIONS,
            TAKES(SOLUTIONS),
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
