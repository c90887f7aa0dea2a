/* Tells how to fill the next cell. Run: hint "$(cat puzzle.txt)" */
#include <passdoku.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    passdoku_puzzle *puzzle;
    const char *hint;
    const bool failed = passdoku_parse(context, &puzzle, argc > 1 ? argv[1] : "") ||
                        passdoku_hint(context, &hint, puzzle);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));
    else
        fputs(hint, stdout);

    passdoku_puzzle_free(puzzle);
    passdoku_free(context);
    return failed;
}
