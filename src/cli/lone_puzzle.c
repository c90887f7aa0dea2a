#include "cli/lone_puzzle.h"

#include <inttypes.h>
#include <limits.h>

#include "base/scan.h"
#include "cli/io/infile.h"
#include "cli/options/parser.h"
#include "sudoku/formats/parser.h"

/* So that a misspelt file name is reported as one. */
static bool is_puzzle_text(const char *operand)
{
    const size_t size = strlen(operand);
    struct stat about;
    if (size < MIN_GRID_CELLS || stat_path(&about, operand, 0))
        return false;
    const char *ending = strrchr(operand, '.');
    const bool has_ending = ending && ending[1] && !strstr(operand, "..") &&
                            !ending[1 + strspn(ending + 1, LOWER_CASE)];
    return !strchr(operand, '/') && (!has_ending || size > NAME_MAX);
}

static bool take(void *user, const passdoku_entry *entry)
{
    struct lone_puzzle *puzzle = user;
    const passdoku_puzzle *position = &entry->puzzle;
    if (entry->error)
        die(EXIT_TROUBLE, "%s%s %s", puzzle->name, entry->line ? "," : ":", entry->error);
    const char *flaw = NULL;
    if (puzzle->position.layout)
        flaw = "this is a second puzzle; canon --repeats compares collections";
    else if (position->layout->variant)
        flaw = "only plain sudokus can be compared, and no variants";
    else if (position->marks)
        flaw = "pencil marks cannot be compared; convert --format csv drops them";
    if (flaw)
        die(EXIT_TROUBLE, "%s, line %" PRIu64 ": %s", puzzle->name, entry->line, flaw);
    puzzle->box_assumed = entry->puzzle.box_assumed;
    memcpy(puzzle->cells, position->clues, (size_t)position->layout->cells);
    puzzle->position = (passdoku_puzzle){layout_share(position->layout), .clues = puzzle->cells};
    return true;
}

static void read_from(struct lone_puzzle *puzzle, const struct call *call, passdoku_reader reader)
{
    passdoku_parser *parser = call_parser(call);
    const passdoku_status status = passdoku_read(call->context, parser, reader, take, puzzle);
    must_have_memory(status != PASSDOKU_NO_MEMORY);
    if (status)
        leave(EXIT_TROUBLE); /* the reader has said why */
    passdoku_parser_free(parser);
}

void read_lone_puzzle(struct lone_puzzle *puzzle, const struct call *call, const char *operand,
                      const char *role)
{
    puzzle->position.layout = NULL;
    if (is_puzzle_text(operand)) {
        struct span text = span_of(operand, strlen(operand));
        puzzle->name = role;
        read_from(puzzle, call, span_reader(&text));
        if (!puzzle->position.layout)
            die(EXIT_TROUBLE, "%s: \"%.90s\" is neither a file nor a puzzle", role, operand);
        return;
    }
    struct infile in;
    infile_open(&in, operand);
    infile_take_typed(&in, role);
    puzzle->name = in.name;
    read_from(puzzle, call, infile_reader(&in));
    if (!puzzle->position.layout)
        die(EXIT_TROUBLE, "%s: %s", in.name, infile_lacks_puzzle(&in));
    infile_close(&in);
}
