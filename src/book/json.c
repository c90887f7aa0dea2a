/* A book's puzzles as lines of JSON. Each waits as an open object, which lacks only its number. */
#include "base/json.h"
#include "book/contents/contents.h"
#include "passdoku/explain.h"
#include "sudoku/formats/write_json.h"

static passdoku_status encode(passdoku_context *context, struct buffer *record,
                              const passdoku_puzzle *puzzle, const struct caption *caption,
                              passdoku_tier tier, const struct chapter *chapter)
{
    json_open(record, NULL, '{');
    json_put_puzzle(record, puzzle, puzzle->solution, caption);
    json_put_text(record, "tier", tier ? passdoku_tier_name(tier) : NULL);
    json_put_text(record, "chapter", chapter->title);
    return record->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

static passdoku_status encode_with_recipe(passdoku_context *context, struct buffer *record,
                                          const passdoku_puzzle *puzzle, passdoku_tier tier,
                                          const struct chapter *chapter)
{
    const struct caption caption = caption_of(puzzle, puzzle);
    return encode(context, record, puzzle, &caption, tier, chapter);
}

static passdoku_status encode_without_recipe(passdoku_context *context, struct buffer *record,
                                             const passdoku_puzzle *puzzle, passdoku_tier tier,
                                             const struct chapter *chapter)
{
    const struct caption caption = {.title = passdoku_puzzle_title(puzzle),
                                    .id = passdoku_puzzle_id(puzzle)};
    return encode(context, record, puzzle, &caption, tier, chapter);
}

static passdoku_status write_line(passdoku_context *context, passdoku_writer out,
                                  struct book_contents *contents, size_t index)
{
    const struct spool_record record = contents->entries[index].record;
    struct buffer *line = context_text(context);
    void *room = buffer_extend(line, record.size);
    const passdoku_status status =
        room ? spool_read(context, &contents->spool, room, record) : FAIL_NO_MEMORY(context);
    if (status)
        return status;
    json_put_integer(line, "number", (int64_t)index + 1);
    json_end_line(line);
    return context_write(context, out);
}

passdoku_status passdoku_book_plan_write_json(passdoku_context *context, passdoku_writer out,
                                              passdoku_book_plan *plan,
                                              const passdoku_book_plan_options *options)
{
    struct book_contents contents;
    passdoku_status status =
        book_contents_make(context, &contents, plan, options,
                           plan->recipes ? encode_with_recipe : encode_without_recipe);
    for (size_t i = 0; !status && i < contents.count; i++)
        status = write_line(context, out, &contents, i);
    book_contents_free(&contents);
    return status;
}
