#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/io/outfile.h"
#include "cli/options/key.h"
#include "cli/progress.h"
#include "vectors/write/suite.h"

static int is_suite(const struct dirent *entry)
{
    const char *name = entry->d_name, *dot = strrchr(name, '.');
    return name[0] != '.' && dot && strcmp(dot, ".json") == 0 && strcmp(name, SCHEMA_FILE) != 0;
}

static void verify_file(const struct call *call, size_t *tests, const char *path)
{
    struct infile in;
    size_t count;
    const passdoku_kdf limit = call_kdf_limit(call);
    infile_open_untyped(&in, path);
    must_afford(call, passdoku_vectors_verify(call->context, &count, infile_reader(&in), &limit),
                in.name);
    infile_close(&in);
    *tests += count;
}

/* Returns the number of files. */
static int verify_folder(const struct call *call, size_t *tests, const char *folder)
{
    struct dirent **entries;
    const int files = is_standard(folder) ? 0 : scandir(folder, &entries, is_suite, alphasort);
    if (is_standard(folder) || (files < 0 && errno == ENOTDIR)) {
        verify_file(call, tests, folder);
        return 1;
    }
    if (files < 0)
        die(EXIT_TROUBLE, "%s: cannot read: %s", folder, strerror(errno));
    if (files == 0)
        die(EXIT_TROUBLE, "%s: has no .json file of vectors", folder);

    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    progress_start((uint64_t)files, "files");
    for (int i = 0; i < files; i++) {
        struct buffer path = {0};
        buffer_printf(&path, "%s%s%s", folder, slash, entries[i]->d_name);
        must_have_memory(!path.failed);
        verify_file(call, tests, (char *)path.bytes);
        buffer_free(&path);
        free(entries[i]);
        progress_update((uint64_t)i + 1);
    }
    free(entries);
    return files;
}

static void run(const struct call *call)
{
    size_t tests = 0;
    passdoku_use_cadical(call->context);
    const int files = verify_folder(call, &tests, call->operands[0]);

    struct buffer text = {0};
    buffer_printf(&text, "ok: %zu vector%s in %d file%s\n", tests, tests == 1 ? "" : "s", files,
                  files == 1 ? "" : "s");
    outfile_print(&text);
}

const struct command vectors_verify_command = {
    .name = "vectors verify",
    .operand = FOLDER_OPERAND,
    .summary = "check a folder of test vectors",
    .description = "Computes each vector in the .json files of DIR, or in one such file, again\n"
                   "from its input; - is standard input. It names the first value that differs,\n"
                   "and then ends with status 1.\n",
    .examples = "  passdoku vectors verify vectors\n",
    .options = (const struct takes[]){TAKES(NO_KDF_LIMIT), TAKES(JOBS), TAKES(HELP), TAKES(END)},
    .run = run,
};
