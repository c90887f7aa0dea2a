/* Prints a closed knight's tour of a chessboard, from a square. Run: tour e4 */
#include <passdoku.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    int start;
    if (argc != 2 || !passdoku_square_parse(&start, (passdoku_board){8, 8}, argv[1])) {
        fputs("give a square, such as e4\n", stderr);
        return 1;
    }
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    passdoku_tour *tour;
    const bool failed = passdoku_tour_find(context, &tour, 8, 8, true, &start, 1) ||
                        passdoku_tour_write(context, passdoku_file_writer(stdout), tour, NULL);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));

    passdoku_tour_free(tour);
    passdoku_free(context);
    return failed;
}
