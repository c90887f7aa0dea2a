#include "cli/lab/lab_call.h"

#include "cli/io/infile.h"
#include "cli/options/design.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "lab/bit_file.h"
#include "lab/report/show.h"

void lab_call_start(struct lab_call *work, const struct call *call)
{
    static const enum format formats[] = {FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML,
                                          FORMAT_SVG,  FORMAT_PNG,  FORMAT_END};
    *work = (struct lab_call){call, .pool = {.exhausted = die_of_no_memory},
                              .format = call_format(call, formats)};
    work->lab = (struct lab){
        .context = call->context,
        .pool = &work->pool,
        .kdf = call_kdf(call),
        .box = call_box(call, (passdoku_box){0, 0}),
        .fail = must,
        .start_progress = progress_start_part,
        .update_progress = progress_update,
    };
    lab_choose_design(&work->lab, call_design(call));
}

void lab_call_refuse_with_file(const struct call *call, const enum option *options)
{
    for (; call->operands[0] && *options; options++)
        if (given(call, *options))
            die(EXIT_TROUBLE, "a file has no --%s; leave out the one or the other",
                option_texts[*options].name);
}

static void check_lab_key_options(const struct call *call, bool own_cost)
{
    struct call for_key = *call;
    must(call->context, passdoku_kdf_check(call->context, call_kdf(call)), NULL);
    if (own_cost)
        for_key.values[OPT_KDF_MEMORY] = for_key.values[OPT_KDF_PASSES] =
            for_key.values[OPT_KDF_LANES] = NULL;
    check_key_options(&for_key);

    static const enum option idle[] = {OPT_SALT, OPT_KEY_CHECK, OPT_KDF_MEMORY, OPT_KDF_PASSES,
                                       OPT_KDF_LANES};
    for (size_t i = 0; i < COUNT(idle) && !key_is_given(call); i++)
        if (given(&for_key, idle[i]))
            die(EXIT_TROUBLE,
                "--%s has no use with the default key; give a passphrase, or leave it out",
                option_texts[idle[i]].name);
}

/* Reads the whole file, or only so much as gives the judged bytes, since it may have no end. */
static bool read_enough(struct lab_call *work, struct infile *in)
{
    enum { STEP = 4096, MOST = LAB_MAX_MIB << 20 };
    struct lab *lab = &work->lab;
    progress_start(infile_size(in), "bytes");
    for (size_t size = STEP, next_try = lab->judged_bytes; !infile_read_on(in, &work->file, size);
         size += STEP) {
        if (lab->judged_bytes && (size >= next_try || size == MOST)) {
            lab->bytes = (struct span){work->file.bytes, size};
            if (start_gives_bytes(lab, lab->bytes, lab->judged_bytes))
                return true;
            next_try = 2 * size;
        }
        if (size == MOST)
            return false;
        progress_update(size);
    }
    lab->bytes = buffer_span(&work->file);
    return true;
}

static void read_file(struct lab_call *work, const char *path)
{
    struct infile in;
    infile_open_untyped(&in, path);
    char *name = pool_printf(&work->pool, "%s", in.name);
    if (!read_enough(work, &in))
        die(EXIT_TROUBLE, "%s: is over %d MiB; %s", name, LAB_MAX_MIB,
            work->if_too_long
                ? work->if_too_long
                : pool_printf(&work->pool, "test a part of it, as from head -c %dM", LAB_MAX_MIB));
    progress_clear();
    infile_close(&in);
    make_printable(name);
    work->lab.file = name;
}

void lab_call_open(struct lab_call *work, bool own_cost)
{
    static const uint8_t zeros[KEY_SIZE];
    const struct call *call = work->call;
    check_lab_key_options(call, own_cost);
    if (is_picture(work->format) || work->format == FORMAT_HTML)
        must(call->context, show_check_font(call->context), NULL);
    outfile_open_for(&work->out, call, work->format);
    if (call->operands[0])
        read_file(work, call->operands[0]);
    work->lab.key = key_is_given(call) ? secret_key(call) : zeros;
}

void lab_call_finish(struct lab_call *work, const struct report *reports, size_t count)
{
    passdoku_context *context = work->call->context;
    struct buffer shown = {0};
    if (is_picture(work->format))
        must(context, show_picture(context, &shown, as_picture(work->format), reports, count),
             NULL);
    else if (work->format == FORMAT_HTML)
        must(context, show_html(context, &shown, reports, count), NULL);
    else if (work->format == FORMAT_JSON)
        show_json(&shown, reports, count);
    else
        show_text(&shown, reports, count);
    outfile_put(&work->out, &shown);
    outfile_close(&work->out);

    buffer_free(&shown);
    lab_close(&work->lab);
    pool_empty(&work->pool);
    buffer_free(&work->file);
}
