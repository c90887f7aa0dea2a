/* A progress bar on standard error, if that is a terminal and the work lasts over a second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "passdoku.h"

/* `total` is 0 if unknown. `unit` is a plural, such as "bytes". */
void progress_start(uint64_t total, const char *unit);

/* The same for the next part of some work. Its first second of silence does not begin anew. */
void progress_start_part(uint64_t total, const char *unit);

void progress_update(uint64_t done);

/* Changes the total, as it becomes clearer. */
void progress_expect(uint64_t total);

/* Starts a bar of bytes that the library's own reports update. */
void progress_follow(passdoku_context *context, uint64_t total);

/* The same in another unit, for work whose total the library reports too. */
void progress_follow_steps(passdoku_context *context, const char *unit);

/* Such as "40 s" or "2.5 h". */
void spell_duration(char *text, size_t size, double seconds);

/* Takes the bar off the screen until the next update. */
void progress_clear(void);

/* While results have left a line of the terminal unfinished, the bar would overwrite it. */
void progress_hold(bool held);

#endif
