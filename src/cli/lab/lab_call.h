/* What the `lab` commands share: their options, the lab that these describe, and its output. */
#ifndef CLI_LAB_LAB_CALL_H
#define CLI_LAB_LAB_CALL_H

#include "cli/options/format.h"
#include "lab/lab.h"
#include "lab/report/report.h"

/* It must not move once it is started. */
struct lab_call {
    const struct call *call;
    struct pool pool;
    struct lab lab;
    enum format format;
    struct outfile out;
    struct buffer file;
    const char *if_too_long; /* advice, for a file that is no use in part */
};

/* Reads the options that the command takes, but those of the key. It opens nothing yet. */
void lab_call_start(struct lab_call *work, const struct call *call);

/* Refuses options, up to OPT_END, that describe a keystream which a named file would replace. */
void lab_call_refuse_with_file(const struct call *call, const enum option *options);

/*
 * Checks the options of the key, opens the output, reads the file if one is named, and gets the
 * key. With `own_cost`, the --kdf options are the experiment's too, and so go with any key.
 */
void lab_call_open(struct lab_call *work, bool own_cost);

/* Writes the reports, and frees everything. */
void lab_call_finish(struct lab_call *work, const struct report *reports, size_t count);

#define ABOUT_THE_LAB                                                                              \
    "\nThe cipher is an EXPERIMENTAL toy. Unless an option gives a passphrase or key,\n"           \
    "the key is all zeros, so anyone can repeat the result. Plots are in the formats\n"            \
    "html, svg and png, which the ending of -o chooses too.\n"

/* clang-format off */
#define TAKES_LAB TAKES_CIPHER_BOX, \
    {OPT_FORMAT, .help = "text (default), json, html, svg or png"}, TAKES_KEY, TAKES_COMMON
/* clang-format on */

#endif
