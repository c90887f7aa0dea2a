/*
 * Linked into the command under a sanitizer. Its runtime fills or scans 10 MB of static data in
 * every run, a page fault at a time, and the tests start the command thousands of times.
 */
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

typedef void function(void);

extern char edata[], end[];

static void nothing(void)
{
}

/* The loader calls the resolver of an ifunc before any constructor, and so before the runtime. */
__attribute__((used)) static function *ask_for_huge_pages(void)
{
    const uintptr_t page = (uintptr_t)getpagesize();
    char *start = edata + (page - (uintptr_t)edata % page);
    madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
    return nothing;
}

function resolved_early __attribute__((ifunc("ask_for_huge_pages")));

function *const use_of_it = resolved_early;
