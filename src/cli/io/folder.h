/* A folder of results that are the same each time, so that writing it again changes nothing. */
#ifndef CLI_IO_FOLDER_H
#define CLI_IO_FOLDER_H

#include "cli/io/outfile.h"

/* Dies if the name stands for no folder. */
void folder_check_name(const struct call *call, const char *folder);

/* Unless it exists. */
void folder_make(const char *folder);

enum file_state { FILE_ABSENT, FILE_SAME, FILE_DIFFERS };

enum file_state file_compare(const char *path, struct span content);

/* Dies unless folder_write_file may write this. */
void folder_check_file(const struct call *call, const char *path, struct span content);

/* A file that differs is replaced only with --force. `flags` are those of outfile_open. */
void folder_write_file(const struct call *call, const char *path, struct span content,
                       unsigned flags);

#endif
