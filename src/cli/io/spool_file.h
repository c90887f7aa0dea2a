/* A file without a name, under TMPDIR, in which a book's puzzles wait for their turn. */
#ifndef CLI_IO_SPOOL_FILE_H
#define CLI_IO_SPOOL_FILE_H

#include <stdio.h>

FILE *spool_file_open(void);

/* Dies if that file is why the library has failed. NULL is allowed. */
void spool_file_must_be_sound(FILE *spool);

#endif
