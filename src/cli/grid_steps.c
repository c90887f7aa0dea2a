#include "cli/grid_steps.h"

#include <inttypes.h>

#include "base/bigint.h"
#include "cli/report.h"

static json_t *json_of_buffer(struct buffer *text)
{
    json_t *string = json_string(whole_string(text));
    buffer_free(text);
    return string;
}

json_t *json_of_big(const mpz_t number)
{
    struct buffer digits = {0};
    buffer_add_big(&digits, number);
    return json_of_buffer(&digits);
}

/* The primes in rising order, each with its power. */
static json_t *json_of_factors(const mpz_t number)
{
    json_t *factors = json_array();
    mpz_t prime, rest;
    mpz_init_set_ui(prime, 2);
    mpz_init_set(rest, number);
    while (mpz_cmp_ui(rest, 1) > 0) {
        const int power = (int)take_prime(prime, rest);
        json_array_append_new(factors,
                              json_pack("{so si}", "prime", json_of_big(prime), "power", power));
    }
    mpz_clears(prime, rest, NULL);
    return factors;
}

static void say_factors(struct buffer *text, const mpz_t number)
{
    json_t *factors = json_of_factors(number);
    buffer_add_text(text, "\nPrime factors:");
    for (size_t i = 0; i < json_array_size(factors); i++) {
        const json_t *factor = json_array_get(factors, i);
        const int power = (int)json_integer_value(json_object_get(factor, "power"));
        buffer_printf(text, "%s %s", i ? " *" : "",
                      json_string_value(json_object_get(factor, "prime")));
        if (power > 1)
            buffer_printf(text, "^%d", power);
    }
    buffer_add_char(text, '\n');
    json_decref(factors);
}

/* Such as "transpose, columns (12)(456)". */
static void name_motion(struct buffer *text, const struct motion *motion, int size)
{
    const size_t start = text->size;
    buffer_add_text(text, motion->transposed ? "transpose" : "");
    for (enum grid_axis axis = ROWS; axis < AXES; axis++) {
        const uint8_t *to = motion->lines[axis].to;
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

static void say_reduction(struct buffer *text, const struct grid_count *count)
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

static void say_bands(struct buffer *text, const struct grid_count *count)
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

static void say_motions(struct buffer *text, const struct grid_count *count)
{
    size_t fixing = 0;
    for (size_t i = 0; i < count->class_count; i++)
        fixing += count->classes[i].fixed > 0;
    buffer_printf(text,
                  "\nA symmetry fixes a grid if it turns it into a relabelling of itself.\n"
                  "The %" PRIu64 " symmetries fall into %zu classes, of which %zu fix any grid.\n"
                  "In a cycle such as (123), each line goes to the place of the next.\n\n"
                  "%10s %18s  such as\n",
                  count->motions, count->class_count, fixing, "symmetries", "fixed by each");
    for (size_t i = 0; i < count->class_count; i++) {
        const struct motion_class *class = &count->classes[i];
        if (!class->fixed)
            continue;
        buffer_printf(text, "%10" PRIu64 " %18" PRIu64 "  ", class->motions, class->fixed);
        name_motion(text, &class->first, box_symbols(count->box));
        buffer_add_char(text, '\n');
    }
    buffer_add_text(text, "\nBy Burnside's lemma, the different grids are as many as a symmetry "
                          "fixes on\naverage: ");
    buffer_add_big(text, count->fixed);
    buffer_printf(text, " / %" PRIu64 " = ", count->motions);
    buffer_add_big(text, count->count);
    buffer_add_text(text, ".\n");
}

void say_grid_steps(struct buffer *text, const struct grid_count *count, enum up_to up_to)
{
    say_bands(text, count);
    if (up_to >= UP_TO_RELABELLING) {
        buffer_printf(text, "\nEach grid has %d! labellings, which leaves ",
                      box_symbols(count->box));
        buffer_add_big(text, count->unlabelled);
        buffer_add_text(text, ".\n");
    }
    if (up_to >= UP_TO_ROTATION)
        say_motions(text, count);
    say_factors(text, count->count);
}

static json_t *json_of_count(uint64_t count)
{
    return json_sprintf("%" PRIu64, count);
}

void add_grid_steps(json_t *object, const struct grid_count *count)
{
    json_t *gangs = json_array(), *motions = json_array();
    for (size_t i = 0; i < count->gangs.class_count; i++) {
        const struct gang_class *class = &count->gangs.classes[i];
        json_array_append_new(gangs, json_pack("{so so so}", "gangs", json_of_count(class->gangs),
                                               "band", json_of_count(class->bands), "rest",
                                               json_of_count(class->rests)));
    }
    for (size_t i = 0; i < count->class_count; i++) {
        const struct motion_class *class = &count->classes[i];
        struct buffer name = {0};
        name_motion(&name, &class->first, box_symbols(count->box));
        json_array_append_new(
            motions, json_pack("{so so so}", "symmetries", json_of_count(class->motions), "fixed",
                               json_of_count(class->fixed), "such_as", json_of_buffer(&name)));
    }
    json_object_set_new(object, "gang_classes", gangs);
    json_object_set_new(object, "symmetry_classes", motions);
    json_object_set_new(object, "factors", json_of_factors(count->count));
}
