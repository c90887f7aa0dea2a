#include "sudoku/formats/entry.h"

const passdoku_puzzle *passdoku_entry_puzzle(const passdoku_entry *entry)
{
    return entry->error ? NULL : &entry->puzzle;
}

const char *passdoku_entry_error(const passdoku_entry *entry)
{
    return entry->error;
}

passdoku_format passdoku_entry_format(const passdoku_entry *entry)
{
    return entry->puzzle.style.format;
}

uint64_t passdoku_entry_line(const passdoku_entry *entry)
{
    return entry->line;
}
