#include "cli/io/spool_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"

static void must_spool(bool done)
{
    if (!done)
        die(EXIT_TROUBLE, "cannot keep puzzles in a temporary file (see TMPDIR): %s",
            strerror(errno));
}

/* Not tmpfile, which ignores TMPDIR. */
FILE *spool_file_open(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/passdoku-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    must_spool(descriptor >= 0 && unlink(path) == 0);
    FILE *spool = fdopen(descriptor, "w+");
    must_spool(spool);
    return spool;
}

void spool_file_must_be_sound(FILE *spool)
{
    must_spool(!spool || !ferror(spool));
}
