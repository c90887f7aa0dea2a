#include "base/scan.h"
#include "cli/commands.h"
#include "cli/io/nearby_files.h"
#include "cli/io/spool_file.h"
#include "cli/options/fonts.h"
#include "cli/options/format.h"
#include "cli/options/key_values.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

static void print_example(const struct call *call)
{
    for (int i = 0; i < call->use_count; i++) {
        const enum option option = call->uses[i].option;
        if (option != OPT_EXAMPLE && option != OPT_OUTPUT && option != OPT_FORCE)
            call_excludes(call, OPT_EXAMPLE, (enum option[]){option, OPT_END});
    }
    if (call->operand_count)
        die(EXIT_TROUBLE, "--example reads no file; to write one, use -o %s", call->operands[0]);
    warn_of_ending(call, FORMAT_TEXT);
    struct outfile out;
    struct buffer text = {0};
    outfile_open(&out, call, 0);
    buffer_add_text(&text, passdoku_book_plan_example());
    outfile_put(&out, &text);
    outfile_close(&out);
    buffer_free(&text);
}

/* Like `must`, in the form "book.ini, line 4: …" where there is a line. */
static void must_suit(const struct call *call, passdoku_status status, const char *name)
{
    const char *message = passdoku_message(call->context), *rest = message;
    if (status && scan_literal(&rest, "line "))
        die(EXIT_TROUBLE, "%s, %s", name, message);
    must(call->context, status, name);
}

static void warn(void *user, const char *warning)
{
    (void)user;
    say("warning: %s", warning);
}

/* With --key the salt and cost are not known, so the book shows those that its file gives. */
static void take_key(passdoku_book_plan_options *options, const struct call *call,
                     const passdoku_key_settings *of_file)
{
    options->key = secret_key(call);
    options->key_settings =
        given(call, OPT_KEY) ? passdoku_key_settings_of(options->key, of_file->salt, &of_file->kdf)
                             : call_key_settings(call, options->key);
}

static void make_book(const struct call *call, passdoku_book_plan *plan, enum format format,
                      const char *name)
{
    passdoku_context *context = call->context;
    const passdoku_key_settings settings = passdoku_book_plan_key_settings(plan);
    struct call whole = *call;
    struct key_values values;
    call_take_key_settings(&whole, &values, &settings, name);
    check_key_options(&whole);

    struct outfile out;
    outfile_open_for(&out, call, format);
    if (format == FORMAT_PDF) {
        must_have_fonts(call);
        must_suit(call, passdoku_book_plan_check_pdf(context, plan), name);
    }
    passdoku_book_plan_options options = {.spool = spool_file_open(), .warn = warn};
    if (passdoku_book_plan_needs_key(plan))
        take_key(&options, &whole, &settings);

    progress_follow_steps(context, "puzzles");
    const passdoku_writer writer = outfile_writer(&out);
    const passdoku_status status =
        format == FORMAT_PDF ? passdoku_book_plan_write_pdf(context, writer, plan, &options)
                             : passdoku_book_plan_write_json(context, writer, plan, &options);
    spool_file_must_be_sound(options.spool);
    must_suit(call, status, name);
    fclose(options.spool);
    outfile_close(&out);
}

static void run(const struct call *call)
{
    if (given(call, OPT_EXAMPLE)) {
        print_example(call);
        return;
    }
    const enum format format =
        call_format(call, (const enum format[]){FORMAT_PDF, FORMAT_JSON, FORMAT_END});
    if (!call->operand_count)
        die(EXIT_TROUBLE, "book needs a file; passdoku book --example prints one to start from");

    struct infile in;
    struct nearby_files files = {.book = call->operands[0], .output = call->values[OPT_OUTPUT]};
    const passdoku_file_opener opener = nearby_files_opener(&files);
    passdoku_book_plan *plan;
    infile_open(&in, files.book);
    infile_take_typed(&in, "the book's file");
    must_suit(call, passdoku_book_plan_read(call->context, &plan, infile_reader(&in), &opener),
              in.name);
    infile_close(&in);
    make_book(call, plan, format, in.name);
    passdoku_book_plan_free(plan);
}

const struct command book_command = {
    .name = "book",
    .operand = OPTIONAL_OPERAND,
    .summary = "make a whole book from a short file and a passphrase",
    .description =
        "Makes a book that is ready for print, with a title page, contents, chapters,\n"
        "rules and answers. FILE gives its title and its chapters; --example prints one\n"
        "to start from. The same file and passphrase always give the same puzzles.\n"
        "\n"
        "The file has lines of key = value, and [Name] starts a chapter. A chapter's\n"
        "keys are the options of generate; above the first, they hold for all. A chapter\n"
        "may take its puzzles from a file instead, and then needs no passphrase.\n",
    .examples = "  passdoku book --example -o mine.ini\n"
                "  passdoku book winter.ini -o winter.pdf\n"
                "  passdoku book winter.ini --format json\n",
    .options =
        (const struct takes[]){
            TAKES(EXAMPLE),
            {OPT_FORMAT, .help = "pdf (default), or json for just the puzzles"},
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
