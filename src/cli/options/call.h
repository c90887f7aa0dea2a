/* A command, and one call of it. Whatever is wrong with a call ends the program with status 2. */
#ifndef CLI_OPTIONS_CALL_H
#define CLI_OPTIONS_CALL_H

#include "cli/options/options.h"
#include "cli/report.h"

struct call;

enum operand {
    NO_OPERAND,
    FILE_OPERAND,     /* or standard input */
    OPTIONAL_OPERAND, /* a file, or none at all */
    FILE_OPERANDS,
    PUZZLE_PAIR,
    FOLDER_OPERAND
};

struct command {
    const char *name; /* one word, or two */
    enum operand operand;
    const char *summary, *description, *examples;
    const struct takes *options;
    void (*run)(const struct call *call);
};

struct use {
    enum option option;
    const char *value;
};

struct call {
    const struct command *command;
    passdoku_context *context;
    char **operands; /* NULL follows the last */
    int operand_count;
    const char *values[OPTIONS]; /* NULL if not given, "" for a switch */
    struct use *uses;            /* every option in the order given; to be freed */
    int use_count;
    passdoku_recipe_list *recipes; /* those of --recipe, or NULL */
};

/*
 * Reads the arguments after the command's name, and reuses their array for the operands. Of an
 * option given twice, the last is its value.
 */
void call_parse(struct call *call, char **arguments);

static inline bool given(const struct call *call, enum option option)
{
    return call->values[option];
}

/* Whether its operands are input, which is standard input if there are none. */
static inline bool call_reads_operands(const struct call *call)
{
    const enum operand operand = call->command->operand;
    return operand == OPTIONAL_OPERAND ? call->operand_count > 0
                                       : operand != NO_OPERAND && operand != FOLDER_OPERAND;
}

/* A number from 1 to `most`. */
uint64_t call_number(const struct call *call, enum option option, uint64_t fallback, uint64_t most);

/* A time of over 0 seconds, or 0 if the option is not given. */
double call_seconds(const struct call *call, enum option option);

/* An index into `words`, which end in NULL. Case does not count. */
int call_choice(const struct call *call, enum option option, const char *const *words,
                int fallback);

/* The same of the first word in a list such as "a,b". Moves `*list` on, to NULL after the last. */
int call_next_choice(const struct call *call, enum option option, const char *const *words,
                     const char **list);

void call_hex(const struct call *call, enum option option, uint8_t *bytes, size_t size);

/* Refuses `option` together with any of `others`, which end in OPT_END. */
void call_excludes(const struct call *call, enum option option, const enum option *others);

#endif
