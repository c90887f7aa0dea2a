/*
 * `passdoku vectors verify` without the rest of the command, so that it builds for any processor.
 * It also says what it runs as, since a wrong compiler or emulator would pass unnoticed.
 */
#include <limits.h>
#include <stdio.h>

#include "exchange/suite.h"
#include "platform/processor.h"

static bool slurp(struct buffer *text, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(text, block, size);
    const bool whole = !ferror(file) && !text->failed;
    fclose(file);
    return whole;
}

static bool verify(passdoku_context *context, size_t *count, const char *path)
{
    struct buffer text = {0};
    const char *problem = NULL;
    if (!slurp(&text, path))
        problem = "cannot read";
    else if (suite_verify(context, count, (struct span){text.bytes, text.size}, KDF_FILE_LIMIT))
        problem = passdoku_message(context);
    if (problem)
        fprintf(stderr, "%s: %s\n", path, problem);
    buffer_free(&text);
    return !problem;
}

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 2;
    passdoku_set_jobs(context, 0);
    size_t count = 0;
    bool same = true;
    for (int i = 1; i < argc; i++)
        same &= verify(context, &count, argv[i]);
    passdoku_free(context);

    printf("%zu vectors in %d files, %zu-bit %s-endian, kernel %s\n", count, argc - 1,
           sizeof(void *) * CHAR_BIT, __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "big" : "little",
           uses_avx2() ? "avx2" : "portable");
    return !same;
}
