/* Tells the size and clues of each puzzle in a file of any format: read_many < FILE */
#include <inttypes.h>
#include <passdoku.h>
#include <stdio.h>

static bool describe(void *user, const passdoku_entry *entry)
{
    (void)user;
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    if (puzzle)
        printf("line %" PRIu64 ": size %d, %d clues\n", passdoku_entry_line(entry),
               passdoku_puzzle_size(puzzle), passdoku_puzzle_clue_count(puzzle));
    else
        puts(passdoku_entry_error(entry));
    return true;
}

int main(void)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;
    const passdoku_status status =
        passdoku_read(context, NULL, passdoku_file_reader(stdin), describe, NULL);
    if (status)
        fprintf(stderr, "%s\n", passdoku_message(context));
    passdoku_free(context);
    return status != PASSDOKU_OK;
}
