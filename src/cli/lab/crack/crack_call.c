#include "cli/lab/crack/crack_call.h"

#include "base/json.h"
#include "cli/io/infile.h"
#include "cli/progress.h"

void crack_start(struct crack_call *crack, const struct call *call)
{
    *crack = (struct crack_call){.json = call_wants_json(call)};
    lab_call_start(&crack->work, call);
    outfile_open(&crack->work.out, call, OUT_PRIVATE);
    crack->screen.next = outfile_writer(&crack->work.out);
    char *name = pool_printf(&crack->work.pool, "%s",
                             is_standard(call->operands[0]) ? "standard input" : call->operands[0]);
    make_printable(name);
    crack->work.lab.file = name;
}

struct span crack_read(struct crack_call *crack, const char *path)
{
    struct buffer *file = &crack->work.file;
    if (!infile_slurp(file, path, (size_t)LAB_MAX_MIB << 20))
        die(EXIT_TROUBLE, "%s: is over %d MiB; attack its start, as from head -c 1M",
            is_standard(path) ? "standard input" : path, LAB_MAX_MIB);
    return pool_take(&crack->work.pool, file);
}

struct ciphertext crack_read_ciphertext(struct crack_call *crack)
{
    const struct ciphertext ciphertext =
        ciphertext_of(&crack->work.lab, crack_read(crack, crack->work.call->operands[0]));
    crack_describe(crack, &ciphertext.header);
    if (crack->json)
        json_put_integer(&crack->text, "bytes", (int64_t)ciphertext.bytes.size);
    return ciphertext;
}

void crack_describe(struct crack_call *crack, const passdoku_header *header)
{
    say_experimental(header->mode);
    if (!crack->json)
        return;
    struct buffer *json = &crack->text;
    json_open(json, NULL, '{');
    json_put_text(json, "experiment", "crack");
    json_put_text(json, "notice", REPORT_NOTICE);
    json_put_text(json, "file", crack->work.lab.file);
    json_put_text(json, "mode", passdoku_mode_names[header->mode]);
    json_put_integer(json, "size", header->box.rows * header->box.columns);
    json_put_text(json, "box",
                  pool_printf(&crack->work.pool, "%dx%d", header->box.rows, header->box.columns));
}

const char *crack_why_hidden(struct crack_call *crack, const passdoku_header *header)
{
    if (header->mode == PASSDOKU_MODE_MASK)
        return NULL;
    return pool_printf(&crack->work.pool,
                       "is in %s mode, whose keystream comes from ChaCha20 and shows no mask, so "
                       "any guess fits as well as any other; only --wordlist attacks such a file",
                       passdoku_mode_names[header->mode]);
}

void crack_flush(struct crack_call *crack)
{
    const passdoku_writer writer =
        crack->work.out.terminal ? screen_writer(&crack->screen) : crack->screen.next;
    must_have_memory(!crack->text.failed);
    progress_clear();
    if (crack->text.size && !writer.write(writer.user, crack->text.bytes, crack->text.size))
        leave(EXIT_TROUBLE); /* the writer has said why */
    buffer_free(&crack->text);
}

void crack_finish(struct crack_call *crack, int status, bool found, const char *reason)
{
    if (crack->json) {
        json_put_text(&crack->text, "reason", reason);
        json_end_line(&crack->text);
    }
    crack_flush(crack);
    screen_finish(&crack->screen);
    if (found)
        outfile_close(&crack->work.out);
    if (reason)
        say("%s: %s", crack->work.lab.file, reason);
    lab_close(&crack->work.lab);
    pool_empty(&crack->work.pool);
    leave(status);
}
