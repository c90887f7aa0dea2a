/* The `lab` commands that take samples. They differ only in their experiments and their help. */
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/lab/lab_call.h"
#include "cli/options/shape.h"
#include "lab/experiment.h"

static const struct experiment *const experiments[] = {
    &judge_experiment, &density_experiment, &stats_experiment,     &distinguish_experiment,
    &leak_experiment,  &reuse_experiment,   &avalanche_experiment, &guess_experiment,
};

static bool is_asked_for(const struct call *call, const struct experiment *experiment)
{
    return call->command == &lab_all_command ||
           strcmp(call->command->name + strlen("lab "), experiment->name) == 0;
}

static size_t call_samples(const struct call *call)
{
    size_t most = SIZE_MAX;
    for (size_t i = 0; i < COUNT(experiments); i++)
        if (is_asked_for(call, experiments[i]))
            most = MIN(most, experiments[i]->most_samples);
    return (size_t)call_number(call, OPT_SAMPLES, 0, most);
}

static void take_variants(struct lab *lab, const struct call *call)
{
    lab->box = call_box(call, (passdoku_box){3, 3});
    const bool each = strcasecmp(call->values[OPT_VARIANT], "all") == 0;
    must(call->context, lab_choose_variants(lab, each ? NULL : call_layout_variant(call).names),
         NULL);
}

static void run(const struct call *call)
{
    struct lab_call work;
    struct lab *lab = &work.lab;
    lab_call_start(&work, call);
    lab->samples = call_samples(call);
    call_excludes(call, OPT_VARIANT, (enum option[]){OPT_DESIGN, OPT_BASE, OPT_END});
    if (given(call, OPT_VARIANT))
        take_variants(lab, call);
    lab_call_refuse_with_file(call,
                              (enum option[]){OPT_SIZE, OPT_BOX, OPT_DESIGN, OPT_BASE, OPT_END});
    lab_call_open(&work, is_asked_for(call, &guess_experiment));

    struct report reports[COUNT(experiments)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT(experiments); i++) {
        if (call->command == &lab_all_command && isatty(STDERR_FILENO))
            say("experiment %zu of %zu: %s", i + 1, COUNT(experiments), experiments[i]->name);
        if (is_asked_for(call, experiments[i]))
            reports[count++] =
                experiment_run(lab->variants ? &savings_experiment : experiments[i], lab);
    }
    lab_call_finish(&work, reports, count);
}

/* clang-format off */
#define TAKES_SAMPLES(what) {OPT_SAMPLES, .help = (what)}
#define LAB_OPTIONS(samples) (const struct takes[]){TAKES_SAMPLES(samples), TAKES_DESIGN, TAKES_LAB}
/* clang-format on */

const struct command lab_density_command = {
    .name = "lab density",
    .summary = "count the cells that masks keep",
    .description =
        "Counts the cells that masks keep, beside the rule of thumb (b-1)^4, and finds\n"
        "the bias of each cell and the most entropy that these allow. Without --size it\n"
        "adds the other square sizes, from up to 200 masks each. With --variant it\n"
        "counts the clues that variants save instead, by default at size 9. Of a design\n"
        "other than raw masks, it counts the ones.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab density\n"
                "  passdoku lab density --size 16 --samples 20000 -o density.html\n"
                "  passdoku lab density --variant all\n",
    .options =
        (const struct takes[]){
            {OPT_VARIANT, .help = "layouts as in generate, but no constraints; or all\n"
                                  "for each that has the size"},
            TAKES_SAMPLES("masks, or blocks (default 2000)"),
            TAKES_DESIGN,
            TAKES_LAB},
    .run = run,
};

const struct command lab_stats_command = {
    .name = "lab stats",
    .operand = OPTIONAL_OPERAND,
    .summary = "run NIST's tests of randomness on masks or a file",
    .description =
        "Runs seven tests of NIST SP 800-22, and autocorrelation, on the keystream beside\n"
        "ChaCha20. Passing proves nothing. With FILE, or - for standard input, it tests\n"
        "that instead: up to 64 MiB of raw bytes, or of binary or hex digits, or the\n"
        "ciphertext of an encrypted file. A file of under 5 million bits is one sequence,\n"
        "unless --samples cuts it up.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab stats\n"
                "  passdoku lab stats random.bin\n",
    .options = LAB_OPTIONS("sequences, of 50000 keystream bits (default 100)"),
    .run = run,
};

const struct command lab_distinguish_command = {
    .name = "lab distinguish",
    .summary = "tell masks from random bits",
    .description =
        "Tells masks from random bits in four ways, and gives the accuracy by number of\n"
        "blocks, on samples that nothing was fitted on.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab distinguish\n"
                "  passdoku lab distinguish --size 9 --format json\n",
    .options = LAB_OPTIONS("masks to test on, and to fit on (default 1000)"),
    .run = run,
};

const struct command lab_leak_command = {
    .name = "lab leak",
    .summary = "read messages from ciphertext alone",
    .description =
        "Tells which of two known messages was encrypted, in up to 200 trials, and reads\n"
        "a message that was encrypted many times. Without --size, that second part is at\n"
        "25x25, and the copies that 49x49 needs are only calculated. The first part\n"
        "knows only raw masks of the standard base, and the second only a bias.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab leak\n"
                "  passdoku lab leak --size 49 --samples 20001\n",
    .options = LAB_OPTIONS("copies of the message (default 1023)"),
    .run = run,
};

const struct command lab_reuse_command = {
    .name = "lab reuse",
    .summary = "break one mask that is repeated over a message",
    .description = "Repeats one mask over the whole message, which encrypt never does. A picture\n"
                   "stays visible, and English is read with a known start or none. Any other\n"
                   "design meets the same attacks.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab reuse\n"
                "  passdoku lab reuse -o reuse.png\n",
    .options = (const struct takes[]){TAKES_SAMPLES("messages (default 100)"),
                                      {OPT_DESIGN,
                                       .help = "repeat (default), or any other, as for keystream"},
                                      TAKES_MASK_BASE,
                                      TAKES_LAB},
    .run = run,
};

const struct command lab_avalanche_command = {
    .name = "lab avalanche",
    .summary = "see how far a small change spreads in a mask",
    .description = "Counts the bits of a mask that change with one letter of the passphrase, or\n"
                   "with one swap in the order of the dig. Of another design it follows the first\n"
                   "block, and the swap is in that block's first mask.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab avalanche\n"
                "  passdoku lab avalanche --size 9 --samples 10000\n",
    .options = LAB_OPTIONS("trials (default 100)"),
    .run = run,
};

const struct command lab_guess_command = {
    .name = "lab guess",
    .summary = "time the guessing of a weak passphrase",
    .description =
        "Times the steps of a guess, and finds a planted passphrase with the dig,\n"
        "without it, and in a table of puzzles. The --kdf options set what the victim's\n"
        "Argon2id costs. Times differ from run to run.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab guess\n"
                "  passdoku lab guess --samples 500 --kdf-memory 1024\n",
    .options = (const struct takes[]){TAKES_SAMPLES("passphrases in the list (default 40)"),
                                      {OPT_DESIGN, .refusal = "it attacks a file in mask mode"},
                                      {OPT_BASE, .refusal = "it attacks a file in mask mode"},
                                      TAKES_LAB},
    .run = run,
};

const struct command lab_all_command = {
    .name = "lab all",
    .summary = "run eight experiments, as for one page with plots",
    .description = "Runs judge, density, stats, distinguish, leak, reuse, avalanche and guess. A\n"
                   "design goes to each but guess, and for judge --samples counts kilobytes. As\n"
                   "html, the result is one page that needs no other file.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab all -o report.html\n"
                "  passdoku lab all --size 9 --format json\n",
    .options = LAB_OPTIONS("the same for every experiment (default: its own)"),
    .run = run,
};
