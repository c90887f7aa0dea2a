#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    passdoku_context *context = passdoku_new();
    MUST(context);
    fuzz(context, (struct span){bytes, size});
    passdoku_free(context);
    return 0;
}

void report_finding(const char *file, int line, const char *what)
{
    dprintf(STDERR_FILENO, "%s:%d: %s\n", file, line, what);
    abort();
}

size_t take_choice(struct span *input, size_t count)
{
    if (!input->size)
        return 0;
    input->size--;
    return *input->bytes++ % count;
}

static ptrdiff_t read_drip(void *user, uint8_t *bytes, size_t size)
{
    struct drip *drip = user;
    const passdoku_reader whole = span_reader(&drip->rest);
    return whole.read(whole.user, bytes, drip->most ? MIN(size, drip->most) : size);
}

passdoku_reader drip_reader(struct drip *drip)
{
    return (passdoku_reader){read_drip, drip};
}
