#include "lab/crack/wordlist.h"

#include <ctype.h>
#include <stdatomic.h>
#include <string.h>

#include "base/text/line_reader.h"
#include "cipher/header.h"
#include "platform/parallel.h"

/* Guesses run side by side only while their Argon2id needs no more than MOST_KIB together. */
enum { BATCH_LINES = 1024, MOST_KIB = 1 << 20 };

enum outcome { EMPTY, INVALID, WRONG, RIGHT };

struct batch {
    struct lab *lab;
    const passdoku_header *header;
    struct wordlist_result result; /* of the batches before */
    struct buffer text;            /* the lines, each with a NUL */
    size_t count, starts[BATCH_LINES + 1];
    enum outcome outcomes[BATCH_LINES];
    atomic_size_t right; /* a line that is, so that those after it need no try */
};

static const char *line_at(const struct batch *batch, size_t index)
{
    return (const char *)batch->text.bytes + batch->starts[index];
}

static bool read_batch(struct batch *batch, struct line_reader *list)
{
    batch->text.size = batch->count = 0;
    size_t size;
    for (const char *line; batch->count < BATCH_LINES && batch->text.size < MAX_LINE &&
                           (line = line_reader_next(list, &size));) {
        buffer_add(&batch->text, line, size);
        buffer_add_char(&batch->text, '\0');
        batch->starts[++batch->count] = batch->text.size;
    }
    lab_must(batch->lab, batch->text.failed ? PASSDOKU_NO_MEMORY : list->status);
    return batch->count;
}

static bool try_line(void *user, size_t index)
{
    struct batch *batch = user;
    const size_t size = batch->starts[index + 1] - batch->starts[index] - 1;
    batch->outcomes[index] = EMPTY;
    if (!size || index > batch->right)
        return true;

    const passdoku_header *header = batch->header;
    passdoku_context own = {0};
    uint8_t key[KEY_SIZE], mac[HASH_SIZE];
    const passdoku_status status =
        key_derive(&own, key, line_at(batch, index), size, header->salt, header->kdf);
    if (status) {
        batch->outcomes[index] = INVALID;
        return status != PASSDOKU_NO_MEMORY;
    }
    header_mac(mac, header, key);
    passdoku_wipe(key, sizeof key);
    batch->outcomes[index] = crypto_equal(mac, header->mac, HASH_SIZE) ? RIGHT : WRONG;
    if (batch->outcomes[index] == RIGHT)
        batch->right = index;
    return true;
}

static bool tell_progress(void *user, size_t done)
{
    const struct batch *batch = user;
    batch->lab->update_progress(batch->result.lines + done);
    return true;
}

static bool is_padded(const char *line)
{
    return *line && (isblank((uint8_t)line[0]) || isblank((uint8_t)line[strlen(line) - 1]));
}

static void count_outcomes(struct batch *batch)
{
    struct wordlist_result *result = &batch->result;
    for (size_t i = 0; i < batch->count && !result->passphrase; i++) {
        result->lines++;
        result->invalid += batch->outcomes[i] == INVALID;
        result->tried += batch->outcomes[i] >= WRONG;
        result->padded += batch->outcomes[i] >= WRONG && is_padded(line_at(batch, i));
        if (batch->outcomes[i] == RIGHT)
            result->passphrase = pool_printf(batch->lab->pool, "%s", line_at(batch, i));
    }
}

struct wordlist_result try_wordlist(struct lab *lab, const passdoku_header *header,
                                    passdoku_reader list)
{
    struct batch batch = {lab, header, .right = SIZE_MAX};
    struct line_reader lines = {.reader = list};
    const unsigned jobs = MIN(lab->context->jobs, MAX(MOST_KIB / header->kdf.memory_kib, 1));
    lab->start_progress(0, "lines");
    while (!batch.result.passphrase && read_batch(&batch, &lines)) {
        pool_must_have_memory(lab->pool,
                              parallel_for_watched(jobs, batch.count, try_line, &batch,
                                                   (struct watch){tell_progress, &batch}));
        count_outcomes(&batch);
    }
    line_reader_free(&lines);
    buffer_free(&batch.text);
    return batch.result;
}
