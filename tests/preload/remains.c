/*
 * At exit, writes all memory that a process can have written to into the file `remains`. Nothing
 * is ever freed, so a block that was given back unwiped is still there.
 */
#include <fcntl.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
void free(void *memory)
{
    (void)memory;
}

void *realloc(void *memory, size_t size)
{
    void *moved = malloc(size);
    const size_t had = memory ? malloc_usable_size(memory) : 0;
    return moved && had ? memcpy(moved, memory, had < size ? had : size) : moved;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Without stdio, whose deep calls would overwrite what is left on the stack. */
__attribute__((destructor)) static void write_remains(void)
{
    static char maps[1 << 20];
    const int in = open("/proc/self/maps", O_RDONLY);
    const int out = open("remains", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    ssize_t got;
    for (size_t size = 0; (got = read(in, maps + size, sizeof maps - 1 - size)) > 0;)
        size += (size_t)got;

    for (char *line = maps; *line; line = strchr(line, '\n') + 1) {
        const uintptr_t start = strtoul(line, &line, 16), end = strtoul(line + 1, &line, 16);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        if (line[2] == 'w' && write(out, (void *)start, end - start) != (ssize_t)(end - start))
            abort();
    }
}
