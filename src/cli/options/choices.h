/* The words that the options of a recipe take, mostly as the library names them. */
#ifndef CLI_OPTIONS_CHOICES_H
#define CLI_OPTIONS_CHOICES_H

#include "cli/options/options.h"

enum { MAX_CHOICES = 32 };

struct choices {
    const char *words[MAX_CHOICES + 1]; /* up to NULL */
};

/* Of --base, --design, --difficulty (from easy on), --show, --symmetry or --variant. */
struct choices choices_of(enum option option);

/* Of --variant in a command that takes no names of constraints. */
struct choices layout_choices(void);

#endif
