/* Work that is submitted in order, done on several threads, and delivered in the same order. */
#ifndef PLATFORM_PIPELINE_H
#define PLATFORM_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

struct pipeline;

/* The caller keeps an array of `slots` pieces of work, and these get an index into it. */
struct stages {
    void (*work)(void *user, size_t slot);
    void (*deliver)(void *user, size_t slot); /* on one thread at a time */
    void *user;
};

/* With one job, the caller's thread does it all. Returns NULL if memory ran out. */
struct pipeline *pipeline_start(unsigned jobs, size_t slots, struct stages stages);

/* Waits for the next slot to be free. */
size_t pipeline_claim(struct pipeline *pipeline);

/* Submits the slot that was claimed last. */
void pipeline_submit(struct pipeline *pipeline);

/* For `work`: whether all before this slot is delivered, so that it may deliver a part itself. */
bool pipeline_is_first(const struct pipeline *pipeline, size_t slot);

void pipeline_await_first(struct pipeline *pipeline, size_t slot);

/* Waits until all is delivered, and frees it. */
void pipeline_finish(struct pipeline *pipeline);

#endif
