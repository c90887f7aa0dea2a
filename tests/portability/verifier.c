/*
 * `passdoku vectors verify` without the rest of the command, so that it builds for any processor.
 * It also says what it runs as, since a wrong compiler or emulator would pass unnoticed.
 */
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>

#include "passdoku.h"
#include "platform/parallel.h"
#include "platform/processor.h"

struct check {
    char **paths;
    atomic_size_t vectors;
    atomic_bool failed;
};

/* A failure does not stop the loop, since which files differ is a hint to the cause. */
static bool verify(void *user, size_t index)
{
    struct check *check = user;
    const char *path = check->paths[index], *problem = NULL;
    passdoku_context *context = passdoku_new();
    FILE *file = fopen(path, "rb");
    size_t vectors = 0;
    if (!context || !file) {
        problem = "cannot read";
    } else {
        passdoku_set_jobs(context, 0);
        passdoku_use_cadical(context);
        if (passdoku_vectors_verify(context, &vectors, passdoku_file_reader(file), NULL))
            problem = passdoku_message(context);
    }
    if (problem) {
        fprintf(stderr, "%s: %s\n", path, problem);
        check->failed = true;
    }
    check->vectors += vectors;
    if (file)
        fclose(file);
    passdoku_free(context);
    return true;
}

int main(int argc, char **argv)
{
    struct check check = {.paths = argv + 1};
    const size_t files = (size_t)argc - 1;
    parallel_for(parallel_cores(), files, verify, &check);
    printf("%zu vectors in %zu files, %zu-bit %s-endian, kernel %s\n", (size_t)check.vectors, files,
           sizeof(void *) * CHAR_BIT, __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "big" : "little",
           uses_avx2() ? "avx2" : "portable");
    return check.failed;
}
