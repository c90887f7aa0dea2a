#include "cli/cipher/forecast.h"

#include <stdlib.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "platform/clock.h"
#include "platform/parallel.h"

enum { LONG_SECONDS = 60, SHORT_MESSAGE = 65536 };

/* Times a few digs on each core. No key is slower than another, so any will do. */
static double measure_rate(const struct forecast *forecast)
{
    static const uint8_t key[PASSDOKU_KEY_SIZE];
    const unsigned jobs = MIN(forecast->jobs, parallel_cores());
    const size_t size = (size_t)jobs * 4 * PASSDOKU_MAX_CELLS / 8;
    uint8_t *bytes = malloc(size);
    passdoku_context *context =
        passdoku_new(); /* the command's own may be in the middle of a call */
    must_have_memory(bytes && context);
    passdoku_set_jobs(context, jobs);

    const passdoku_cipher *cipher = forecast->cipher;
    const double start = clock_seconds();
    must(context,
         passdoku_keystream(context, bytes, size, key, cipher->box_rows, cipher->box_columns, 0),
         NULL);
    const double seconds = clock_seconds() - start;
    passdoku_free(context);
    free(bytes);
    return (double)size / seconds;
}

void forecast_warn(struct forecast *forecast, uint64_t size)
{
    /* A short one takes seconds at most, and is not worth the trial. */
    if (forecast->warned || forecast->cipher->mode == PASSDOKU_MODE_HASHED || size <= SHORT_MESSAGE)
        return;
    if (forecast->bytes_per_second == 0)
        forecast->bytes_per_second = measure_rate(forecast);
    const double seconds = (double)size / forecast->bytes_per_second;
    if (seconds <= LONG_SECONDS)
        return;
    char duration[40];
    spell_duration(duration, sizeof duration, seconds);
    say("%.1f MB take about %s in %s mode; --mode hashed is fast", (double)size / 1e6, duration,
        passdoku_mode_names[forecast->cipher->mode]);
    forecast->warned = true;
}
