#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/tour/modes.h"
#include "cli/tour/source.h"

static void refuse_clashes(const struct call *call)
{
    call_excludes(call, OPT_CHECK,
                  (enum option[]){OPT_START, OPT_ROUTE, OPT_HINT, OPT_HIDE, OPT_REVEAL, OPT_END});
    call_excludes(call, OPT_HINT, (enum option[]){OPT_HIDE, OPT_REVEAL, OPT_END});
    call_excludes(call, OPT_REVEAL, (enum option[]){OPT_HIDE, OPT_COUNT, OPT_END});
    call_excludes(call, OPT_CHECK, tour_key_options);
    call_excludes(call, OPT_HINT, tour_key_options);
    call_excludes(call, OPT_ROUTE, tour_key_options);
    if (given(call, OPT_SYLLABLES) && !given(call, OPT_HIDE) && !given(call, OPT_REVEAL))
        die(EXIT_TROUBLE, "--syllables goes with --hide or --reveal");
}

static void run(const struct call *call)
{
    refuse_clashes(call);
    if (given(call, OPT_CHECK))
        check_tours(call);
    else if (given(call, OPT_HINT))
        give_hint(call);
    else if (given(call, OPT_REVEAL))
        reveal_text(call);
    else
        print_tours(call);
}

const struct command tour_command = {
    .name = "tour",
    .summary = "find, finish or check a knight's tour",
    .description = "Finds a knight's tour on any board up to 2000x2000, or says with status 1 why\n"
                   "there is none. A route that cannot be finished loses moves from its end.\n"
                   "With a key, the tour is drawn from it, and is the same for ever. A passphrase\n"
                   "is asked for only by options that need one, such as --number.\n",
    .examples = "  passdoku tour --start e4 --closed\n"
                "  passdoku tour --board 5x6 --route 'a1 b3 c5' --format moves\n"
                "  passdoku tour --route 'e4 f6' --hint\n"
                "  passdoku tour --board 50 --random -o tour.png\n"
                "  passdoku tour --check tour.csv\n"
                "  passdoku tour --board 4x8 --hide 'Meet me at the old bridge' -o note.txt\n"
                "  passdoku tour --reveal note.txt\n",
    .options =
        (const struct takes[]){
            TAKES(BOARD),
            {OPT_SIZE, .refusal = "use --board"},
            TAKES(START),
            TAKES(CLOSED),
            TAKES(ROUTE),
            TAKES(HINT),
            {OPT_NEXT, .refusal = "use --hint"},
            TAKES(CHECK),
            TAKES(HIDE),
            TAKES(REVEAL),
            TAKES(SYLLABLES),
            {OPT_FORMAT, .help = "grid (default), csv, moves, json, svg, png or pdf;\n"
                                 "with --hint or --check, text or json"},
            {OPT_NUMBER, .help = "which tour of a key's series (default 1)"},
            {OPT_COUNT, .help = "make N tours with consecutive numbers"},
            {OPT_RECIPE, .help = "make the tour that was printed with this recipe"},
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
