/* An estimate as text and as JSON. */
#include <math.h>
#include <stdio.h>

#include "base/json.h"
#include "sudoku/count/subject.h"

struct rounded {
    char text[32];
};

/* "5.958e98", for a power of ten that no double need hold. `whole` says which way to round. */
static struct rounded rounded(double logarithm, double (*whole)(double))
{
    const double power = floor(logarithm), digits = whole(pow(10, logarithm - power + 3));
    const bool carries = digits == 10000;
    const double shown = carries ? 1000 : digits;
    struct rounded number; /* with a point, whatever the caller's locale */
    snprintf(number.text, sizeof number.text, "%.0f.%03.0fe%.0f", floor(shown / 1000),
             fmod(shown, 1000), power + carries);
    return number;
}

static const char *caveat(const passdoku_grid_estimate *estimate)
{
    return estimate->up_to < PASSDOKU_UP_TO_ROTATION
               ? NULL
               : "a shade low on average, as it ignores that a few grids are symmetric";
}

static void put_estimate(struct buffer *json, const passdoku_grid_estimate *estimate)
{
    json_open(json, NULL, '{');
    json_put_text(json, "estimate", rounded(estimate->count, round).text);
    json_put_text(json, "low", rounded(estimate->low, floor).text);
    json_put_text(json, "high", rounded(estimate->high, ceil).text);
    json_put_integer(json, "samples", (int64_t)estimate->samples);
    json_put_integer(json, "runs", (int64_t)estimate->runs);
    json_put_text(json, "caveat", caveat(estimate));
    subject_put(json, estimate->box, estimate->up_to);
}

static void say_estimate(struct buffer *text, const passdoku_grid_estimate *estimate, bool explain)
{
    buffer_add_text(text, rounded(estimate->count, round).text);
    subject_say(text, estimate->box, estimate->up_to);
    buffer_printf(text, "estimated from %zu samples: %s to %s with 95 %% confidence\n",
                  estimate->samples, rounded(estimate->low, floor).text,
                  rounded(estimate->high, ceil).text);
    if (caveat(estimate))
        buffer_printf(text, "%s\n", caveat(estimate));
    if (!explain)
        return;
    buffer_printf(text,
                  "\nEach of %zu runs draws %zu grids choice by choice, and weighs each by one\n"
                  "over its chance. The mean of the runs is %s, and their spread gives\n"
                  "the interval.\n",
                  estimate->runs, estimate->samples / estimate->runs,
                  rounded(estimate->count + estimate->divisor, round).text);
    if (estimate->divisor > 0)
        buffer_printf(text, "The mean is divided by %s, the forms of a grid that count as one.\n",
                      rounded(estimate->divisor, round).text);
}

passdoku_status passdoku_grid_estimate_write(passdoku_context *context, passdoku_writer out,
                                             const passdoku_grid_estimate *estimate,
                                             passdoku_count_style style)
{
    if (!estimate->runs || subject_check(context, estimate->box, estimate->up_to))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "no estimate has been made");
    if (style.json)
        put_estimate(context_text(context), estimate);
    else
        say_estimate(context_text(context), estimate, style.explain);
    return context_write(context, out);
}
