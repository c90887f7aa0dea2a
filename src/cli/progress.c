#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/macros.h"
#include "cli/io/blocking.h"
#include "platform/clock.h"

enum { BAR_WIDTH = 20 };

static struct {
    bool wanted, held;
    int shown; /* the width of what is on the screen */
    const char *unit;
    uint64_t total, steps; /* the latter as the library last reported them */
    double started, due;
} bar;

void spell_duration(char *text, size_t size, double seconds)
{
    if (seconds < 100)
        snprintf(text, size, "%.0f s", MAX(seconds, 1));
    else if (seconds < 100 * 60)
        snprintf(text, size, "%.0f min", seconds / 60);
    else if (seconds < 48 * 3600)
        snprintf(text, size, "%.1f h", seconds / 3600);
    else
        snprintf(text, size, "%.0f days", seconds / (24 * 3600));
}

/* A line that wraps cannot be drawn over. */
static int usable_columns(void)
{
    struct winsize window;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col ? window.ws_col - 1 : 79;
}

static void draw(uint64_t done, double elapsed)
{
    const double rate = (double)done / elapsed;
    char line[160], left[40];
    if (done == 0) {
        spell_duration(left, sizeof left, elapsed);
        snprintf(line, sizeof line, "%s so far", left);
    } else if (done > bar.total) {
        snprintf(line, sizeof line, "%" PRIu64 " %s, %.0f %s/s", done, bar.unit, rate, bar.unit);
    } else {
        const double share = (double)done / (double)bar.total;
        spell_duration(left, sizeof left, (double)(bar.total - done) / rate);
        snprintf(line, sizeof line, "[%-*.*s] %3.0f%%, %s left, %.0f %s/s", BAR_WIDTH,
                 (int)(share * BAR_WIDTH), "####################", 100 * share, left, rate,
                 bar.unit);
    }
    bar.shown = blocking_printf(STDERR_FILENO, "\r%-*.*s", bar.shown, usable_columns(), line) - 1;
}

void progress_start(uint64_t total, const char *unit)
{
    progress_clear();
    bar.wanted = isatty(STDERR_FILENO);
    bar.total = total;
    bar.steps = 0;
    bar.unit = unit;
    bar.started = clock_seconds();
    bar.due = bar.started + 1;
}

void progress_start_part(uint64_t total, const char *unit)
{
    const double due = bar.due;
    progress_start(total, unit);
    if (due > 0)
        bar.due = due;
}

void progress_update(uint64_t done)
{
    if (!bar.wanted || bar.held || clock_seconds() < bar.due)
        return;
    draw(done, clock_seconds() - bar.started);
    bar.due = clock_seconds() + 0.2;
}

void progress_expect(uint64_t total)
{
    bar.total = total;
}

static bool hear_library(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)total;
    progress_update(done);
    return true;
}

void progress_follow(passdoku_context *context, uint64_t total)
{
    progress_start(total, "bytes");
    passdoku_set_progress(context, hear_library, NULL);
}

static bool hear_steps(void *user, uint64_t done, uint64_t total)
{
    if (done || total) { /* else it is just a sign of life from within a step */
        progress_expect(total);
        bar.steps = done;
    }
    return hear_library(user, bar.steps, total);
}

void progress_follow_steps(passdoku_context *context, const char *unit)
{
    progress_start(0, unit);
    passdoku_set_progress(context, hear_steps, NULL);
}

void progress_clear(void)
{
    if (bar.shown > 0)
        blocking_printf(STDERR_FILENO, "\r%*s\r", bar.shown, "");
    bar.shown = 0;
}

void progress_hold(bool held)
{
    bar.held = held;
}
