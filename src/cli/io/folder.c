#include "cli/io/folder.h"

#include <errno.h>

#include "cli/io/infile.h"
#include "cli/io/inputs.h"

void folder_check_name(const struct call *call, const char *folder)
{
    if (is_standard(folder) || !*folder)
        die(EXIT_TROUBLE, "%s makes several files; name a folder for them%s", call->command->name,
            call->command->operand == FOLDER_OPERAND ? "" : " with -o");
    struct stat about;
    if (stat(folder, &about) == 0 && !S_ISDIR(about.st_mode))
        die(EXIT_TROUBLE, "%s: is a file; name a folder", folder);
}

void folder_make(const char *folder)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        die(EXIT_TROUBLE, "%s: cannot make the folder: %s", folder, strerror(errno));
}

enum file_state file_compare(const char *path, struct span content)
{
    struct stat about;
    if (lstat(path, &about) != 0)
        return FILE_ABSENT;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
        return FILE_DIFFERS;
    struct buffer old = {0};
    const bool same = infile_slurp(&old, path, content.size) && old.size == content.size &&
                      memcmp(old.bytes, content.bytes, content.size) == 0;
    buffer_free(&old);
    return same ? FILE_SAME : FILE_DIFFERS;
}

void folder_check_file(const struct call *call, const char *path, struct span content)
{
    refuse_input_as_output(call, path);
    if (!given(call, OPT_FORCE) && file_compare(path, content) == FILE_DIFFERS)
        die(EXIT_TROUBLE, "%s: exists already, and differs; use --force to replace it", path);
}

void folder_write_file(const struct call *call, const char *path, struct span content,
                       unsigned flags)
{
    /* A private file is written even so, since others may have been allowed to read the old one. */
    const bool same = file_compare(path, content) == FILE_SAME;
    if (same && !(flags & OUT_PRIVATE))
        return;
    struct outfile out;
    outfile_open_path(&out, path, flags | (same || given(call, OPT_FORCE) ? OUT_REPLACE : 0));
    const passdoku_writer writer = outfile_writer(&out);
    if (!writer.write(writer.user, content.bytes, content.size))
        leave(EXIT_TROUBLE);
    outfile_close(&out);
}
