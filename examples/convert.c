/* Writes a puzzle as a grid, as CSV and as JSON. Run: convert "$(cat puzzle.txt)" */
#include <passdoku.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    const passdoku_writer out = passdoku_file_writer(stdout);
    passdoku_puzzle *puzzle;
    const bool failed = passdoku_parse(context, &puzzle, argc > 1 ? argv[1] : "") ||
                        passdoku_write(context, out, puzzle, PASSDOKU_FORMAT_GRID) ||
                        passdoku_write(context, out, puzzle, PASSDOKU_FORMAT_CSV) ||
                        passdoku_write(context, out, puzzle, PASSDOKU_FORMAT_JSON);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));
    passdoku_puzzle_free(puzzle);
    passdoku_free(context);
    return failed;
}
