/* An exact count and its explanation, as text and as JSON. */
#include <inttypes.h>

#include "base/bigint.h"
#include "base/bits.h"
#include "base/json.h"
#include "sudoku/count/count.h"
#include "sudoku/count/subject.h"

/* Calls `add` for each prime factor, in rising order. */
static void add_factors(struct buffer *text, const mpz_t number,
                        void (*add)(struct buffer *text, const mpz_t prime, int power, bool first))
{
    mpz_t prime, rest;
    mpz_init_set_ui(prime, 2);
    mpz_init_set(rest, number);
    for (bool first = true; mpz_cmp_ui(rest, 1) > 0; first = false) {
        const int power = (int)take_prime(prime, rest);
        add(text, prime, power, first);
    }
    mpz_clears(prime, rest, NULL);
}

/* Such as "transpose, columns (12)(456)". */
static void name_symmetry(struct buffer *text, const struct grid_symmetry *symmetry, int size)
{
    const size_t start = text->size;
    buffer_add_text(text, symmetry->transposed ? "transpose" : "");
    for (enum grid_axis axis = ROWS; axis < AXES; axis++) {
        const uint8_t *to = symmetry->lines[axis].to;
        uint64_t named = 0;
        for (int first = 0; first < size; first++) {
            if (to[first] == first || named & bit(first))
                continue;
            if (!named)
                buffer_printf(text, "%s%s ", text->size > start ? ", " : "",
                              axis == ROWS ? "rows" : "columns");
            buffer_add_char(text, '(');
            for (int line = first; !(named & bit(line)); line = to[line]) {
                buffer_printf(text, "%d", line + 1);
                named |= bit(line);
            }
            buffer_add_char(text, ')');
        }
    }
    buffer_add_text(text, text->size > start ? "" : "none");
}

/* ---- Text ---- */

static unsigned long factorial(int number)
{
    return number < 2 ? 1 : (unsigned long)number * factorial(number - 1);
}

/* The orders of the lines that leave the first chute as it is. */
static unsigned long orders_after_first(int width, int chutes)
{
    unsigned long orders = factorial(chutes - 1);
    while (--chutes)
        orders *= factorial(width);
    return orders;
}

static void say_reduction(struct buffer *text, const passdoku_grid_count *count)
{
    const passdoku_box box = count->box;
    const unsigned long rows = orders_after_first(box.rows, box.columns),
                        columns = orders_after_first(box.columns, box.rows);
    mpz_t rest;
    mpz_init(rest);
    mpz_divexact_ui(rest, count->unlabelled, rows * columns);
    buffer_printf(text, "That is %d! * %lu * %lu * ", box_symbols(box), rows, columns);
    buffer_add_big(text, rest);
    buffer_add_text(text, ": the labellings, the orders of\n"
                          "the rows and of the columns beyond the first box, and what is left.\n");
    mpz_clear(rest);
}

static void say_bands(struct buffer *text, const passdoku_grid_count *count)
{
    const struct gangs *gangs = &count->gangs;
    const bool upright = gangs->box.rows == count->box.rows;
    const char *chute = upright ? "band" : "stack";
    buffer_printf(text,
                  "\nA gang says which symbols each %s of the first %s holds. The gangs fall\n"
                  "into %zu classes. Those of a class have equally many ways to fill that %s,\n"
                  "and to fill the rest of the grid.\n\n%16s %16s %16s\n",
                  upright ? "column" : "row", chute, gangs->class_count, chute, "gangs", chute,
                  "rest");
    for (size_t i = 0; i < gangs->class_count; i++)
        buffer_printf(text, "%16" PRIu64 " %16" PRIu64 " %16" PRIu64 "\n", gangs->classes[i].gangs,
                      gangs->classes[i].bands, gangs->classes[i].rests);
    buffer_add_text(text, "\nThe products of these rows add up to ");
    buffer_add_big(text, count->total);
    buffer_add_text(text, " grids.\n");
    say_reduction(text, count);
}

static void say_symmetries(struct buffer *text, const passdoku_grid_count *count)
{
    size_t fixing = 0;
    for (size_t i = 0; i < count->class_count; i++)
        fixing += count->classes[i].fixed > 0;
    buffer_printf(text,
                  "\nA symmetry fixes a grid if it turns it into a relabelling of itself.\n"
                  "The %" PRIu64 " symmetries fall into %zu classes, of which %zu fix any grid.\n"
                  "In a cycle such as (123), each line goes to the place of the next.\n\n"
                  "%10s %18s  such as\n",
                  count->symmetries, count->class_count, fixing, "symmetries", "fixed by each");
    for (size_t i = 0; i < count->class_count; i++) {
        const struct symmetry_class *class = &count->classes[i];
        if (!class->fixed)
            continue;
        buffer_printf(text, "%10" PRIu64 " %18" PRIu64 "  ", class->symmetries, class->fixed);
        name_symmetry(text, &class->first, box_symbols(count->box));
        buffer_add_char(text, '\n');
    }
    buffer_add_text(text, "\nBy Burnside's lemma, the different grids are as many as a symmetry "
                          "fixes on\naverage: ");
    buffer_add_big(text, count->fixed);
    buffer_printf(text, " / %" PRIu64 " = ", count->symmetries);
    buffer_add_big(text, count->count);
    buffer_add_text(text, ".\n");
}

static void say_factor(struct buffer *text, const mpz_t prime, int power, bool first)
{
    buffer_add_text(text, first ? " " : " * ");
    buffer_add_big(text, prime);
    if (power > 1)
        buffer_printf(text, "^%d", power);
}

static void say_count(struct buffer *text, const passdoku_grid_count *count, bool explain)
{
    buffer_add_text(text, count->digits);
    subject_say(text, count->box, count->up_to);
    if (!explain)
        return;
    say_bands(text, count);
    if (count->up_to >= PASSDOKU_UP_TO_RELABELLING) {
        buffer_printf(text, "\nEach grid has %d! labellings, which leaves ",
                      box_symbols(count->box));
        buffer_add_big(text, count->unlabelled);
        buffer_add_text(text, ".\n");
    }
    if (count->up_to >= PASSDOKU_UP_TO_ROTATION)
        say_symmetries(text, count);
    buffer_add_text(text, "\nPrime factors:");
    add_factors(text, count->count, say_factor);
    buffer_add_char(text, '\n');
}

/* ---- JSON ---- */

/* As a string, since many readers round a large number. */
static void put_digits(struct buffer *json, const char *name, uint64_t number)
{
    json_open(json, name, '"');
    buffer_add_number(json, number);
    json_close(json, '"');
}

static void put_gang_classes(struct buffer *json, const struct gangs *gangs)
{
    json_open(json, "gang_classes", '[');
    for (size_t i = 0; i < gangs->class_count; i++) {
        json_open(json, NULL, '{');
        put_digits(json, "gangs", gangs->classes[i].gangs);
        put_digits(json, "band", gangs->classes[i].bands);
        put_digits(json, "rest", gangs->classes[i].rests);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_symmetry_classes(struct buffer *json, const passdoku_grid_count *count)
{
    json_open(json, "symmetry_classes", '[');
    for (size_t i = 0; i < count->class_count; i++) {
        json_open(json, NULL, '{');
        put_digits(json, "symmetries", count->classes[i].symmetries);
        put_digits(json, "fixed", count->classes[i].fixed);
        json_open(json, "such_as", '"');
        name_symmetry(json, &count->classes[i].first, box_symbols(count->box));
        json_close(json, '"');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_factor(struct buffer *json, const mpz_t prime, int power, bool first)
{
    (void)first;
    json_open(json, NULL, '{');
    json_open(json, "prime", '"');
    buffer_add_big(json, prime);
    json_close(json, '"');
    json_put_integer(json, "power", power);
    json_close(json, '}');
}

static void put_count(struct buffer *json, const passdoku_grid_count *count, bool explain)
{
    json_open(json, NULL, '{');
    json_put_text(json, "count", count->digits);
    if (explain) {
        put_gang_classes(json, &count->gangs);
        put_symmetry_classes(json, count);
        json_open(json, "factors", '[');
        add_factors(json, count->count, put_factor);
        json_close(json, ']');
    }
    subject_put(json, count->box, count->up_to);
}

passdoku_status passdoku_grid_count_write(passdoku_context *context, passdoku_writer out,
                                          const passdoku_grid_count *count,
                                          passdoku_count_style style)
{
    (style.json ? put_count : say_count)(context_text(context), count, style.explain);
    return context_write(context, out);
}
