/* Draws a 4x4 puzzle as a picture. Run: draw_svg > puzzle.svg */
#include <passdoku.h>
#include <stdio.h>

int main(void)
{
    const uint8_t clues[] = {1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4};
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    passdoku_puzzle *puzzle;
    const bool failed = passdoku_puzzle_new(context, &puzzle, 2, 2, clues) ||
                        passdoku_draw(context, passdoku_file_writer(stdout), puzzle, PASSDOKU_SVG);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));
    passdoku_puzzle_free(puzzle);
    passdoku_free(context);
    return failed;
}
