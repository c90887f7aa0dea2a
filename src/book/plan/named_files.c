#include "book/plan/named_files.h"

#include "base/context.h"
#include "base/scan.h"

static passdoku_status open_file(passdoku_context *context, passdoku_reader *reader,
                                 const passdoku_file_opener *opener, const char *name)
{
    const char *trouble =
        opener->open ? opener->open(opener->user, reader, name) : "this program opens no files";
    return trouble ? BAD(context, "%s: %s", name, trouble) : PASSDOKU_OK;
}

static passdoku_status close_file(passdoku_context *context, const passdoku_file_opener *opener,
                                  const char *name, passdoku_status status)
{
    opener->close(opener->user);
    if (status != PASSDOKU_BAD_ARGUMENT)
        return status;
    const char *message = context->message, *rest = message;
    return BAD(context, "%s%s %s", name, scan_literal(&rest, "line ") ? "," : ":", message);
}

passdoku_status read_layout_file(passdoku_context *context, passdoku_layout **layout,
                                 const passdoku_file_opener *opener, const char *name, int size)
{
    passdoku_reader reader;
    if (open_file(context, &reader, opener, name))
        return PASSDOKU_BAD_ARGUMENT;
    return close_file(context, opener, name, passdoku_read_layout(context, layout, reader, size));
}

struct tally {
    passdoku_context *context;
    uint64_t count, most;
    passdoku_status status;
};

static bool count_entry(void *user, const passdoku_entry *entry)
{
    struct tally *tally = user;
    if (passdoku_entry_error(entry))
        tally->status = BAD(tally->context, "%s", passdoku_entry_error(entry));
    return !tally->status && ++tally->count < tally->most;
}

passdoku_status count_file_puzzles(passdoku_context *context, uint64_t *count,
                                   const passdoku_file_opener *opener, const char *name,
                                   passdoku_parser *parser)
{
    passdoku_reader reader;
    if (open_file(context, &reader, opener, name))
        return PASSDOKU_BAD_ARGUMENT;
    struct tally tally = {context, .most = *count};
    passdoku_status status = passdoku_read(context, parser, reader, count_entry, &tally);
    if (!status && !(status = tally.status) && !tally.count)
        status = BAD(context, "no puzzle was found in it; unusual symbols must be listed");
    *count = tally.count;
    return close_file(context, opener, name, status);
}
