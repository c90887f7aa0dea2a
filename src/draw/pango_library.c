#include "draw/pango_library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define PANGO_LIBRARY "libpangocairo-1.0.so.0"

/* The library's only global state. It is written once, under pthread_once. */
static struct pango_functions functions;
static char problem[512];

const struct pango_functions *const pango = &functions;

static void load(void)
{
#define IMPORT(name) {#name, &functions.name},
    static const struct {
        const char *name;
        void *slot;
    } imports[] = {PANGO_IMPORTS(IMPORT)};

    void *library = dlopen(PANGO_LIBRARY, RTLD_LAZY); /* for good: glib cannot be unloaded */
    bool found = library;
    for (size_t i = 0; found && i < G_N_ELEMENTS(imports); i++) {
        void *address = dlsym(library, imports[i].name);
        memcpy(imports[i].slot, &address, sizeof address);
        found = address;
    }
    if (!found)
        snprintf(problem, sizeof problem, "%s", dlerror());
}

const char *pango_library_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return *problem ? problem : NULL;
}
