/* Tells how hard a puzzle is. Run: grade "$(cat puzzle.txt)" */
#include <passdoku.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    passdoku_puzzle *puzzle;
    passdoku_grade grade;
    const char *text;
    const bool failed = passdoku_parse(context, &puzzle, argc > 1 ? argv[1] : "") ||
                        passdoku_grade_puzzle(context, &grade, puzzle) ||
                        passdoku_grade_text(context, &text, &grade);
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));
    else
        puts(text);

    passdoku_puzzle_free(puzzle);
    passdoku_free(context);
    return failed;
}
