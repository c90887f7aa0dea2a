#include "book/plan/named_files.h"

#include "base/context.h"
#include "base/scan.h"
#include "book/plan/file_puzzle.h"

static passdoku_status open_file(passdoku_context *context, passdoku_reader *reader,
                                 const passdoku_file_opener *opener, const char *name)
{
    const char *trouble =
        opener->open ? opener->open(opener->user, reader, name) : "this program opens no files";
    return trouble ? BAD(context, "%s: %s", name, trouble) : PASSDOKU_OK;
}

static passdoku_status in_file(passdoku_context *context, const char *name, passdoku_status status)
{
    if (!status || status == PASSDOKU_NO_MEMORY)
        return status;
    const char *message = context->message, *rest = message;
    return FAIL(context, status, "%s%s %s", name, scan_literal(&rest, "line ") ? "," : ":",
                message);
}

static passdoku_status close_file(passdoku_context *context, const passdoku_file_opener *opener,
                                  const char *name, passdoku_status status)
{
    opener->close(opener->user);
    return in_file(context, name, status);
}

passdoku_status read_layout_file(passdoku_context *context, passdoku_layout **layout,
                                 const passdoku_file_opener *opener, const char *name, int size)
{
    passdoku_reader reader;
    if (open_file(context, &reader, opener, name))
        return PASSDOKU_BAD_ARGUMENT;
    return close_file(context, opener, name, passdoku_read_layout(context, layout, reader, size));
}

passdoku_status read_puzzle_file(passdoku_context *context, const passdoku_file_opener *opener,
                                 const char *name, passdoku_parser *parser,
                                 bool (*take)(void *user, const passdoku_entry *entry), void *user)
{
    passdoku_reader reader;
    if (open_file(context, &reader, opener, name))
        return PASSDOKU_BAD_ARGUMENT;
    return close_file(context, opener, name, passdoku_read(context, parser, reader, take, user));
}

struct tally {
    passdoku_context *context;
    uint64_t count, most;
    passdoku_status status;
};

static bool count_entry(void *user, const passdoku_entry *entry)
{
    struct tally *tally = user;
    tally->status = check_file_puzzle_quickly(tally->context, entry);
    return !tally->status && ++tally->count < tally->most;
}

passdoku_status count_file_puzzles(passdoku_context *context, uint64_t *count,
                                   const passdoku_file_opener *opener, const char *name,
                                   passdoku_parser *parser)
{
    struct tally tally = {context, .most = *count};
    const passdoku_status status =
        read_puzzle_file(context, opener, name, parser, count_entry, &tally);
    if (status)
        return status;
    if (!tally.status && !tally.count)
        tally.status = BAD(context, "no puzzle was found in it; unusual symbols must be listed");
    *count = tally.count;
    return in_file(context, name, tally.status);
}
