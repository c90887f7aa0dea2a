#include "fuzz/refusal.h"

#include <setjmp.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"
#include "fuzz/fuzz.h"
#include "platform/unicode.h"

GUARD(exit);
GUARD(write);

/* By its own name, since gcc has no <sanitizer/allocator_interface.h>. */
int watch_memory(
    void (*taken)(const volatile void *, size_t),
    void (*freed)(const volatile void *)) __asm__("__sanitizer_install_malloc_and_free_hooks");

static _Thread_local bool working; /* libFuzzer has a thread of its own */
static jmp_buf way_back;
static int exit_status;
static char said[1 << 14];

/* What the work holds, and would leave to the system to free. */
static void *blocks[4096];
static size_t block_count;

static void note_block(const volatile void *block, size_t size)
{
    (void)size;
    if (!working)
        return;
    working = block_count < COUNT(blocks); /* a report allocates too */
    MUST(working);
    blocks[block_count++] = (void *)block;
}

static void forget_block(const volatile void *block)
{
    for (size_t i = 0; working && i < block_count; i++)
        if (blocks[i] == block)
            blocks[i] = blocks[--block_count];
}

void guarded_exit(int status)
{
    if (!working)
        real_exit(status);
    exit_status = status;
    longjmp(way_back, 1);
}

ssize_t guarded_write(int descriptor, const void *bytes, size_t size)
{
    if (!working || descriptor != STDERR_FILENO)
        return real_write(descriptor, bytes, size);
    strncat(said, bytes, MIN(size, sizeof said - 1 - strlen(said)));
    return (ssize_t)size;
}

static bool exits(void (*work)(void *user), void *user)
{
    static bool watching;
    MUST(watching || (watching = watch_memory(note_block, forget_block)));
    block_count = 0;
    working = true;
    if (setjmp(way_back) == 0) {
        work(user);
        return working = false;
    }
    working = false;
    while (block_count)
        free(blocks[--block_count]);
    return true;
}

static void check_message(void)
{
    const size_t size = strlen(said);
    MUST(strncmp(said, "passdoku: ", 10) == 0 && size > 11 && said[size - 1] == '\n');
    for (size_t at = 0, used; at < size - 1; at += used) {
        int32_t code;
        used = utf8_decode(&code, said + at, size - at);
        MUST(used && !unicode_is_control(code));
    }
}

bool is_refused(void (*work)(void *user), void *user)
{
    said[0] = '\0';
    const bool refused = exits(work, user);
    if (refused) {
        MUST(exit_status == EXIT_TROUBLE || exit_status == EXIT_NO);
        check_message();
    }
    return refused;
}
