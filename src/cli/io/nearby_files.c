#include "cli/io/nearby_files.h"

#include "cli/io/inputs.h"

static const char *open_nearby(void *user, passdoku_reader *reader, const char *name)
{
    struct nearby_files *files = user;
    const char *slash = is_standard(files->book) ? NULL : strrchr(files->book, '/');
    const char *folder = slash ? files->book : "./"; /* so that "-" is a file like any other */
    const int length = *name == '/' ? 0 : slash ? (int)(slash + 1 - folder) : 2;
    if (snprintf(files->path, PATH_MAX, "%.*s%s", length, folder, name) >= PATH_MAX)
        return "its name is too long";

    struct stat about;
    if (stat(files->path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode))
        return "is a pipe or a device, but a book reads its files twice";
    refuse_as_output(files->path, "input", files->output);
    if (!infile_try(&files->in, files->path)) {
        infile_close(&files->in);
        return files->in.trouble;
    }
    *reader = infile_reader(&files->in);
    return NULL;
}

static void close_nearby(void *user)
{
    infile_close(&((struct nearby_files *)user)->in);
}

passdoku_file_opener nearby_files_opener(struct nearby_files *files)
{
    return (passdoku_file_opener){open_nearby, close_nearby, files};
}
