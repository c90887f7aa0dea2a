/* Finds the puzzles that repeat an earlier one in disguise: find_repeats < puzzles.txt */
#include <inttypes.h>
#include <passdoku.h>
#include <stdio.h>

int main(void)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;
    passdoku_collection *puzzles = NULL;
    passdoku_form_set *seen = NULL;
    bool failed = passdoku_read_all(context, &puzzles, NULL, passdoku_file_reader(stdin)) ||
                  passdoku_form_set_new(context, &seen);

    for (size_t i = 0; !failed && i < passdoku_collection_count(puzzles); i++) {
        const passdoku_entry *entry = passdoku_collection_entry(puzzles, i);
        const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
        uint64_t line = passdoku_entry_line(entry), first;
        passdoku_form form;
        if (!puzzle)
            fprintf(stderr, "%s\n", passdoku_entry_error(entry));
        else if (passdoku_canonical_form(context, &form, puzzle) ||
                 passdoku_form_set_add(context, &first, seen, &form, line))
            failed = true;
        else if (first != line)
            printf("line %" PRIu64 " is the same as line %" PRIu64 "\n", line, first);
    }

    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));
    passdoku_form_set_free(seen);
    passdoku_collection_free(puzzles);
    passdoku_free(context);
    return failed;
}
