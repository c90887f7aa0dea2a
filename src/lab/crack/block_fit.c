#include "lab/crack/block_fit.h"

#include <string.h>

#include "lab/crack/listed.h"
#include "lab/crack/mask_search.h"
#include "lab/recognise.h"
#include "platform/clock.h"
#include "sudoku/generate/base_grid.h"

struct collector {
    struct lab *lab;
    const struct template *template;
    struct block_fit fit;
    uint8_t ciphertext[MAX_GAPS]; /* of the unknown bytes, as far as they lie in the block */
    struct buffer fillings;
    double deadline;
};

size_t unknowns_in_block(const passdoku_layout *layout, struct span text, size_t block)
{
    const struct block_bytes bytes = block_bytes(layout, block);
    size_t count = 0;
    for (size_t at = bytes.start; at < MIN(bytes.end, text.size); at++)
        count += text.bytes[at] == UNKNOWN;
    return count;
}

/* So many bytes may be missing at its end, and a block is still checked, and quickly. */
static size_t most_missing_bytes(const passdoku_layout *layout)
{
    return (size_t)MIN(layout->cells / 480, 4);
}

enum obstacle foresee_obstacle(const passdoku_layout *layout, const struct template *template,
                               size_t block)
{
    const size_t end = block_bytes(layout, block).end;
    const size_t beyond = end - MIN(end, template->text.size);
    if (beyond > most_missing_bytes(layout))
        return PARTIAL_BLOCK;
    return unknowns_in_block(layout, template->text, block) + beyond > MAX_GAPS ? TOO_MANY_UNKNOWN
                                                                                : NO_OBSTACLE;
}

/* Whether singles complete the block if every bit that is not known is a clue. */
static bool could_be_complete(struct lab *lab, const passdoku_layout *layout,
                              const uint8_t *ciphertext, struct span text, size_t block)
{
    const struct block_bytes bytes = block_bytes(layout, block);
    struct partial_mask most = {.layout = layout};
    for (size_t at = bytes.start; at < bytes.end; at++) {
        const bool known = at < text.size && text.bytes[at] != UNKNOWN;
        partial_mask_set(&most, first_cell(bytes, at),
                         known ? ciphertext[at] ^ text.bytes[at] : UINT8_MAX);
    }
    struct masked_grid grid = {.layout = layout};
    base_grid(grid.solution, layout, NULL, 0);
    memcpy(grid.kept, most.kept, sizeof grid.kept);
    bool complete = false;
    pool_must_have_memory(lab->pool, singles_complete(&complete, &grid));
    return complete;
}

/* Masks that differ only beyond the template's end give the same filling. */
static bool collect(void *user, const uint8_t *gaps)
{
    struct collector *collector = user;
    struct block_fit *fit = &collector->fit;
    uint8_t filling[MAX_GAPS];
    for (size_t i = 0; i < fit->unknowns; i++)
        filling[i] = gaps[i] ^ collector->ciphertext[i];
    if (is_listed(&collector->fillings, filling, fit->unknowns))
        return true;
    if (fit->count == collector->template->most_messages) {
        fit->obstacle = TOO_MANY_MESSAGES;
        return false;
    }
    fit->count++;
    buffer_add(&collector->fillings, filling, fit->unknowns);
    return fit->unknowns && !collector->fillings.failed;
}

static bool has_time(void *user)
{
    struct collector *collector = user;
    collector->lab->update_progress(collector->fit.block);
    if (collector->template->seconds > 0 && clock_seconds() > collector->deadline)
        collector->fit.obstacle = OUT_OF_TIME;
    return !collector->fit.obstacle;
}

static void lay_out(struct partial_mask *partial, struct collector *collector,
                    const uint8_t *ciphertext)
{
    const struct template *template = collector->template;
    const struct block_bytes bytes = block_bytes(partial->layout, collector->fit.block);
    for (size_t at = bytes.start; at < bytes.end; at++) {
        const int first = first_cell(bytes, at);
        if (at >= template->text.size) {
            partial_mask_add_gap(partial, first, 0, &EVERY_BYTE);
        } else if (template->text.bytes[at] == UNKNOWN) {
            collector->ciphertext[partial->gap_count] =
                ciphertext[at] & bits_in_grid(partial->layout, first);
            partial_mask_add_gap(partial, first, ciphertext[at], &template->alphabet);
        } else {
            partial_mask_set(partial, first, ciphertext[at] ^ template->text.bytes[at]);
        }
    }
}

struct block_fit block_fit(struct lab *lab, const passdoku_layout *layout,
                           const uint8_t *ciphertext, const struct template *template, size_t block)
{
    struct collector collector = {
        lab,
        template,
        {.block = block, .unknowns = unknowns_in_block(layout, template->text, block)},
        .deadline = clock_seconds() + template->seconds,
    };
    struct block_fit *fit = &collector.fit;
    if (!could_be_complete(lab, layout, ciphertext, template->text, block) ||
        (fit->obstacle = foresee_obstacle(layout, template, block)))
        return *fit;

    struct partial_mask partial = {.layout = layout};
    lay_out(&partial, &collector, ciphertext);
    const enum search_end end =
        mask_search(&partial, (struct mask_listener){collect, has_time, &collector});
    const struct span found = buffer_span(&collector.fillings);
    pool_must_have_memory(lab->pool, end != SEARCH_NO_MEMORY && !collector.fillings.failed);
    fit->fillings = pool_grown(lab->pool, found.bytes, found.size, found.size, 1);
    buffer_free(&collector.fillings);
    return *fit;
}
