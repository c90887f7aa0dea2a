#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/io/outfile.h"
#include "cli/progress.h"
#include "vectors/published.h"

static bool holds_already(const char *path, const struct buffer *text)
{
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
        return false;
    struct buffer old = {0};
    const bool same = infile_slurp(&old, path, text->size) && old.size == text->size &&
                      memcmp(old.bytes, text->bytes, text->size) == 0;
    buffer_free(&old);
    return same;
}

static void run(const struct call *call)
{
    const char *folder = call->operands[0];
    if (is_standard(folder))
        die(EXIT_TROUBLE, "vectors write makes several files; name a folder for them");
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        die(EXIT_TROUBLE, "%s: cannot make the folder: %s", folder, strerror(errno));

    size_t files = 0;
    while (published_name(files))
        files++;
    progress_start(files, "files");
    for (size_t i = 0; i < files; i++) {
        struct buffer text = {0}, path = {0};
        buffer_printf(&path, "%s/%s", folder, published_name(i));
        must_have_memory(!path.failed);
        must(call->context, published_write(call->context, &text, i), published_name(i));
        if (!holds_already((char *)path.bytes, &text)) {
            struct outfile out;
            outfile_open_path(&out, (char *)path.bytes, given(call, OPT_FORCE) ? OUT_REPLACE : 0);
            outfile_put(&out, &text);
            outfile_close(&out);
        }
        buffer_free(&text);
        buffer_free(&path);
        progress_update(i + 1);
    }
    progress_clear();
}

const struct command vectors_write_command = {
    .name = "vectors write",
    .operand = FOLDER_OPERAND,
    .summary = "write the published test vectors",
    .description = "Computes the published test vectors and writes them, with their schema, into\n"
                   "DIR: byte for byte the same each time. A file there that differs is replaced\n"
                   "only with --force.\n",
    .examples = "  passdoku vectors write my-vectors\n",
    .options = (const struct takes[]){TAKES(JOBS), TAKES(FORCE), TAKES(HELP), TAKES(END)},
    .run = run,
};
