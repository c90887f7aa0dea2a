/* The files that a book's file names, which are found from its folder. */
#ifndef CLI_IO_NEARBY_FILES_H
#define CLI_IO_NEARBY_FILES_H

#include <limits.h>

#include "cli/io/infile.h"
#include "passdoku/book_plan.h"

/* Set the paths, which are NULL for the standard streams. */
struct nearby_files {
    const char *book, *output;
    char path[PATH_MAX];
    struct infile in;
};

/* It dies of a file that is the output too. */
passdoku_file_opener nearby_files_opener(struct nearby_files *files);

#endif
