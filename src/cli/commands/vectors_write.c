#include "cli/commands.h"
#include "cli/io/folder.h"
#include "cli/progress.h"
#include "vectors/write/published.h"

static void run(const struct call *call)
{
    const char *folder = call->operands[0];
    folder_check_name(call, folder);
    folder_make(folder);

    passdoku_use_cadical(call->context);
    size_t files = 0;
    while (published_name(files))
        files++;
    progress_start(files, "files");
    for (size_t i = 0; i < files; i++) {
        struct buffer text = {0}, path = {0};
        buffer_printf(&path, "%s/%s", folder, published_name(i));
        must_have_memory(!path.failed);
        must(call->context, published_write(call->context, &text, i), published_name(i));
        folder_write_file(call, (char *)path.bytes, buffer_span(&text), 0);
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
