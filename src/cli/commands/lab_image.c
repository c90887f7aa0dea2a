#include "cli/commands.h"
#include "cli/lab/lab_call.h"
#include "lab/experiment.h"

static void run(const struct call *call)
{
    struct lab_call work;
    lab_call_start(&work, call);
    work.if_too_long = "scale the picture down first";
    lab_call_open(&work, false);
    const struct report report = experiment_run(&image_experiment, &work.lab);
    lab_call_finish(&work, &report, 1);
}

const struct command lab_image_command = {
    .name = "lab image",
    .operand = OPTIONAL_OPERAND,
    .summary = "encrypt a picture, score it, and recover it with no key",
    .description =
        "Encrypts a picture under each design, or under --design and the control. It\n"
        "gives the scores of papers on image ciphers (histogram, entropy, correlation of\n"
        "neighbours, NPCR and UACI) beside what an attacker without the key recovers.\n"
        "FILE is a PNG, or - for standard input; without it, a house is drawn. A picture\n"
        "is made grey, and scaled down to 256 pixels on a side. Raw masks give away\n"
        "large areas of one grey, but not fine print or a photograph.\n" ABOUT_THE_LAB,
    .examples = "  passdoku lab image -o house.png\n"
                "  passdoku lab image picture.png -o report.html\n"
                "  passdoku lab image picture.png --design xor:2 --size 9 --format json\n",
    .options = (const struct takes[]){TAKES_DESIGN, TAKES_LAB},
    .run = run,
};
