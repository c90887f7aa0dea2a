/*
 * Each block is searched by itself. Only a byte that straddles two blocks ties their fillings, so
 * they form a chain. Once the fillings that have no successor are dropped, every choice from left
 * to right ends in a message.
 */
#include "lab/crack/template.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "lab/crack/listed.h"
#include "lab/recognise.h"

/* A block that had to be searched. */
struct link {
    struct block_fit fit;
    bool straddled; /* its first unknown byte is the last of the link before */
    size_t choice;
};

struct attack {
    struct lab *lab;
    const passdoku_layout *layout;
    const uint8_t *ciphertext;
    const struct template *template;
    size_t whole_blocks, blocks;
    atomic_size_t first_rejected;
    struct link *links;
    size_t link_count;
};

static bool needs_search(const struct attack *attack, size_t block)
{
    return block >= attack->whole_blocks ||
           unknowns_in_block(attack->layout, attack->template->text, block);
}

static bool check_known_block(void *user, size_t block)
{
    struct attack *attack = user;
    size_t rejected = attack->first_rejected;
    if (block > rejected || needs_search(attack, block))
        return true;
    const struct block_bytes bytes = block_bytes(attack->layout, block);
    uint8_t keystream[MAX_MASK_SIZE + 1];
    for (size_t at = bytes.start; at < bytes.end; at++)
        keystream[at - bytes.start] = attack->ciphertext[at] ^ attack->template->text.bytes[at];
    bool is_mask;
    const struct bits bits = {keystream, (size_t)-bytes.first, (size_t)attack->layout->cells};
    if (!recognise_mask(&is_mask, attack->layout, bits))
        return false;
    while (!is_mask && block < rejected &&
           !atomic_compare_exchange_weak(&attack->first_rejected, &rejected, block))
        continue;
    return true;
}

/* The one value of the alphabet that has these bits, or UNPINNED if there are several. */
static int16_t pinned_value(const struct byte_set *alphabet, uint8_t bits, uint8_t known)
{
    int count = 0, found = 0;
    for (int value = 0; value < BYTE_VALUES; value++)
        if ((value & known) == bits && byte_set_has(alphabet, (uint8_t)value)) {
            found = value;
            count++;
        }
    return (int16_t)(count == 1 ? found : UNPINNED);
}

static uint8_t *filling_of(const struct link *link, size_t index)
{
    return link->fit.fillings + index * link->fit.unknowns;
}

/* The first filling of `next`, from `from` on, that may follow this one of the link before it. */
static size_t successor(const struct attack *attack, const struct link *next, size_t before,
                        size_t from)
{
    if (!next->straddled)
        return from;
    const uint8_t high = filling_of(next - 1, before)[next[-1].fit.unknowns - 1];
    while (from < next->fit.count &&
           !byte_set_has(&attack->template->alphabet, high | *filling_of(next, from)))
        from++;
    return from;
}

static void drop_dead_ends(const struct attack *attack, struct link *link)
{
    size_t kept = 0;
    for (size_t i = 0; i < link->fit.count; i++)
        if (successor(attack, link + 1, i, 0) < link[1].fit.count)
            memmove(filling_of(link, kept++), filling_of(link, i), link->fit.unknowns);
    link->fit.count = kept;
}

/* The first choice of a link, from `from` on, that goes with the choice before it. */
static size_t allowed_choice(const struct attack *attack, size_t index, size_t from)
{
    const struct link *link = &attack->links[index];
    return successor(attack, link, index ? link[-1].choice : 0, from);
}

static void choose_first(const struct attack *attack, size_t from)
{
    for (size_t i = from; i < attack->link_count; i++)
        attack->links[i].choice = allowed_choice(attack, i, 0);
}

static bool choose_next(const struct attack *attack)
{
    for (size_t i = attack->link_count; i-- > 0;) {
        struct link *link = &attack->links[i];
        if ((link->choice = allowed_choice(attack, i, link->choice + 1)) < link->fit.count) {
            choose_first(attack, i + 1);
            return true;
        }
    }
    return false;
}

/* Joins the chosen fillings. Of the bytes from `checked` on, they give some bits or none. */
static void join(int16_t *filling, const struct attack *attack, size_t checked)
{
    size_t at = 0;
    for (const struct link *link = attack->links; link < attack->links + attack->link_count;
         link++) {
        at -= link->straddled;
        for (size_t i = 0; i < link->fit.unknowns; i++, at++)
            filling[at] = (int16_t)(filling[at] | filling_of(link, link->choice)[i]);
    }
    const struct span text = attack->template->text;
    uint8_t known = (uint8_t)(0xFF00 >> attack->whole_blocks * (size_t)attack->layout->cells % 8);
    at -= known && checked < text.size && text.bytes[checked] == UNKNOWN;
    for (size_t offset = checked; offset < text.size; offset++, known = 0)
        if (text.bytes[offset] == UNKNOWN) {
            filling[at] = pinned_value(&attack->template->alphabet, (uint8_t)filling[at], known);
            at++;
        }
}

static int compare_fillings(const void *one, const void *other, void *unknowns)
{
    const int16_t *a = one, *b = other;
    for (size_t i = 0; i < *(const size_t *)unknowns; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}

static void list_messages(struct messages *messages, const struct attack *attack)
{
    struct pool *pool = attack->lab->pool;
    const size_t size = messages->unknowns * sizeof(int16_t);
    int16_t *filling = POOL_NEW(pool, int16_t, messages->unknowns);
    struct buffer all = {0};
    choose_first(attack, 0);
    do {
        join(memset(filling, 0, size), attack, messages->checked);
        if (is_listed(&all, filling, size))
            continue; /* it differed only in a byte that is not pinned */
        if (messages->count == attack->template->most_messages) {
            messages->obstacle = TOO_MANY_MESSAGES;
            break;
        }
        messages->count++;
        buffer_add(&all, filling, size);
        pool_must_have_memory(pool, !all.failed);
        for (size_t i = 0; i < messages->unknowns && !messages->obstacle; i++)
            if (filling[i] == UNPINNED)
                messages->obstacle = PARTIAL_BLOCK;
    } while (choose_next(attack));
    messages->fillings = pool_grown(pool, all.bytes, all.size, all.size, 1);
    buffer_free(&all);
    if (size)
        qsort_r(messages->fillings, messages->count, size, compare_fillings, &messages->unknowns);
}

/* Returns false, with the block in `messages`, as soon as one has no filling. */
static bool search_blocks(struct messages *messages, struct attack *attack)
{
    const struct span text = attack->template->text;
    const size_t most_links = MIN(attack->blocks, 2 * messages->unknowns + 1);
    attack->links = POOL_NEW(attack->lab->pool, struct link, most_links);
    attack->lab->start_progress(attack->blocks, "blocks");
    for (size_t block = 0; block < attack->blocks; block++) {
        if (!needs_search(attack, block))
            continue;
        const struct block_fit fit =
            block_fit(attack->lab, attack->layout, attack->ciphertext, attack->template, block);
        const struct block_bytes bytes = block_bytes(attack->layout, block);
        if (fit.obstacle == PARTIAL_BLOCK && block > 0) {
            messages->block = messages->obstacle ? messages->block : block;
            messages->checked = bytes.start;
            return true;
        }
        if (fit.obstacle || !fit.count) {
            messages->block = block;
            messages->obstacle = fit.obstacle;
        }
        if (!fit.count)
            return false;
        attack->links[attack->link_count++] =
            (struct link){fit, .straddled = bytes.first && text.bytes[bytes.start] == UNKNOWN};
    }
    messages->checked = text.size;
    return true;
}

/* Returns false, with the block in `messages`, if no filling of one has a successor. */
static bool chain_links(struct messages *messages, const struct attack *attack)
{
    for (size_t i = attack->link_count; i-- > 1;) {
        drop_dead_ends(attack, &attack->links[i - 1]);
        if (!attack->links[i - 1].fit.count) {
            messages->block = messages->obstacle ? messages->block : attack->links[i].fit.block;
            return false;
        }
    }
    return true;
}

struct messages crack_template(struct lab *lab, const struct ciphertext *ciphertext,
                               const struct template *template)
{
    const passdoku_layout *layout = lab_layout(lab, ciphertext->header.box);
    const size_t cells = (size_t)layout->cells, bits = 8 * template->text.size;
    struct attack attack = {lab,
                            layout,
                            ciphertext->bytes.bytes,
                            template,
                            .whole_blocks = bits / cells,
                            .blocks = MAX((bits + cells - 1) / cells, 1),
                            .first_rejected = SIZE_MAX};
    struct messages messages = {0};
    for (size_t at = 0; at < template->text.size; at++)
        messages.unknowns += template->text.bytes[at] == UNKNOWN;
    for (size_t block = 0; block < attack.blocks; block++)
        if (foresee_obstacle(layout, template, block) == TOO_MANY_UNKNOWN)
            return (struct messages){.obstacle = TOO_MANY_UNKNOWN, .block = block};

    lab_each(lab, attack.whole_blocks, "blocks", check_known_block, &attack);
    if (attack.first_rejected != SIZE_MAX)
        messages.block = attack.first_rejected;
    else if (search_blocks(&messages, &attack) && chain_links(&messages, &attack))
        list_messages(&messages, &attack);
    return messages;
}

void write_message(struct buffer *out, struct span text, const struct messages *messages,
                   size_t index)
{
    const int16_t *filling = messages->fillings + index * messages->unknowns;
    for (size_t at = 0; at < text.size; at++) {
        const int value = text.bytes[at] == UNKNOWN ? *filling++ : text.bytes[at];
        buffer_add_char(out, (char)(value == UNPINNED ? UNKNOWN : value));
    }
}
