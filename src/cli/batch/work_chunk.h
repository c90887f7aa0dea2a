/* Workers fill chunks of output on all cores, and the chunks are written in input order. */
#ifndef CLI_BATCH_WORK_CHUNK_H
#define CLI_BATCH_WORK_CHUNK_H

#include <stdalign.h>

#include "cli/batch/output_writer.h"
#include "platform/parallel.h"

enum { CHUNKS_PER_JOB = 4 };

struct work_chunk {
    alignas(CACHE_LINE) struct chunk_queue *queue; /* so that no two threads share a line */
    size_t slot;
    passdoku_context *context; /* for the worker that has it; it uses CaDiCaL */

    /* Set before it is submitted. */
    uint64_t first, count; /* its items, from 0 */
    uint64_t expected;     /* items in all, as far as that is known by then; or 0 */

    /* Filled by the worker, and emptied when it is written. */
    struct buffer out, notes; /* each note ends in a NUL, and is a line for standard error */
    uint64_t done;            /* items */
    uint64_t earned;          /* a bit for each exit status */
};

/* Set the first part, and zero the rest. */
struct chunk_queue {
    struct output_writer *output;
    void (*fill)(struct work_chunk *chunk, void *user); /* on several threads at once */
    void *user;
    size_t slots; /* how many chunks may be under way; each is used again and again */

    struct work_chunk *chunks;
    struct pipeline *pipeline;
    uint64_t done, earned; /* of all that has been written; only the next in turn may look */
    _Atomic bool stopped;  /* set by the next in turn, to drop all that is not yet written */
};

/* With one job, the thread that submits a chunk also fills and writes it. */
void chunk_queue_start(struct chunk_queue *queue, unsigned jobs);

/* Waits for a free chunk. */
struct work_chunk *chunk_queue_claim(struct chunk_queue *queue);

/* Passes the chunk that was claimed last to a worker. */
void chunk_queue_submit(struct chunk_queue *queue);

/* Waits until all is written, and frees the chunks, unless one has stopped it and can say why. */
void chunk_queue_finish(struct chunk_queue *queue);

/* ---- For `fill` ---- */

/* Whether all before it has been written. */
bool work_chunk_has_turn(const struct work_chunk *chunk);

void work_chunk_await_turn(const struct work_chunk *chunk);

/* Waits for its turn, and writes what it has so far. */
void work_chunk_write(struct work_chunk *chunk);

/* Does that if its output has grown large. Returns the seconds spent. */
double work_chunk_make_room(struct work_chunk *chunk);

#endif
