#include "cli/commands.h"
#include "cli/lab/lab_call.h"
#include "cli/options/key.h"
#include "lab/experiment.h"

static void run(const struct call *call)
{
    struct lab_call work;
    lab_call_start(&work, call);
    work.lab.judged_bytes = (size_t)call_number(call, OPT_BYTES, 0, (uint64_t)LAB_MAX_MIB << 20);
    lab_call_refuse_with_file(call, (enum option[]){OPT_DESIGN, OPT_BASE, OPT_END});
    if (call->operands[0] && key_is_given(call))
        die(EXIT_TROUBLE, "a file is judged with no key or passphrase; leave that out");
    lab_call_open(&work, false);
    const struct report report = experiment_run(&judge_experiment, &work.lab);
    lab_call_finish(&work, &report, 1);
}

const struct command lab_judge_command = {
    .name = "lab judge",
    .operand = OPTIONAL_OPERAND,
    .summary = "try to break a design, or a keystream in a file",
    .description =
        "Runs every judge on a design's keystream, and says which one breaks it from how\n"
        "many bytes. With no --design, it prints the table of all designs. With FILE, or\n"
        "- for standard input, it judges a stream made elsewhere: up to 64 MiB of raw\n"
        "bytes, or of binary or hex digits. With --bytes, the stream may be endless. Give\n"
        "the --size of the masks that went into it. Random bits are called broken less\n"
        "than once in 100 times.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab judge\n"
                "  passdoku lab judge --design xor:2\n"
                "  passdoku lab judge --design neumann --base mixed --size 16 --format json\n"
                "  passdoku lab judge random.bin --size 9\n",
    .options =
        (const struct takes[]){
            TAKES_DESIGN,
            {OPT_BYTES, .help = "how many to judge (default 250000, or all of FILE)"},
            TAKES_LAB,
        },
    .run = run,
};
