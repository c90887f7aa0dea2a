/* Times tours, and one plain pass of Warnsdorff's rule, for touring.py. */
#include <string.h>

#include "base/macros.h"
#include "measure.h"
#include "passdoku.h"

/*
 * The rule as it is usually written: a board with a border of two, the count of each square's free
 * neighbours kept up to date, and no backtracking. A tie goes to the square that is farther from
 * the centre, with which the pass nearly always gets round. Returns how many squares it visited.
 */
static int warnsdorff_pass(int *route, int side)
{
    enum { TAKEN = 100 };
    const int width = side + 4;
    const int steps[] = {-2 * width - 1, -2 * width + 1, -width - 2,    -width + 2,
                         width - 2,      width + 2,      2 * width - 1, 2 * width + 1};
    uint8_t *onward = malloc((size_t)width * (size_t)width);
    require(onward, "out of memory");
    memset(onward, TAKEN, (size_t)width * (size_t)width);
    for (int row = 0; row < side; row++)
        memset(onward + (row + 2) * width + 2, 8, (size_t)side);
    for (int square = 0; square < width * width; square++)
        for (size_t i = 0; onward[square] > 8 && i < COUNT(steps); i++)
            if (square + steps[i] >= 0 && square + steps[i] < width * width)
                onward[square + steps[i]]--;

    int count = 0;
    for (int at = 2 * width + 2; at;) {
        int best = 0, fewest = 9, farthest = 0;
        onward[route[count++] = at] = TAKEN;
        for (size_t i = 0; i < COUNT(steps); i++) {
            const int next = at + steps[i], left = --onward[next];
            if (left > MIN(fewest, 8))
                continue;
            const int down = 2 * (next / width) + 1 - width, right = 2 * (next % width) + 1 - width;
            if (left < fewest || down * down + right * right > farthest) {
                best = next;
                fewest = left;
                farthest = down * down + right * right;
            }
        }
        at = best;
    }
    free(onward);
    return count;
}

static void measure_pass(int side, int times)
{
    int visited = 0;
    const double start = now();
    for (int i = 0; i < times; i++) {
        int *route = malloc((size_t)side * (size_t)side * sizeof *route);
        require(route, "out of memory");
        visited = warnsdorff_pass(route, side);
        require(visited && route[visited - 1], "the pass went nowhere");
        free(route);
    }
    report("pass", (now() - start) / times);
    report("visited", visited);
}

static void measure_tours(passdoku_context *context, const char *name, int side, int times,
                          bool closed, const uint8_t *key)
{
    double spent = 0;
    for (int i = 1; i <= times; i++) {
        char recipe[80];
        passdoku_tour *tour;
        snprintf(recipe, sizeof recipe, "passdoku/1 tour board=%dx%d number=%d%s", side, side, i,
                 closed ? " closed=yes" : "");
        const double start = now();
        passdoku_status status =
            key ? passdoku_tour_generate(context, &tour, key, recipe)
                : passdoku_tour_find(context, &tour, side, side, closed, NULL, 0);
        spent += now() - start;
        if (!status)
            status = passdoku_tour_check(context, side, side, closed,
                                         passdoku_tour_squares(tour, NULL, NULL), side * side);
        require(!status, passdoku_message(context));
        passdoku_tour_free(tour);
    }
    report(name, spent / times);
}

int main(int argc, char **argv)
{
    require(argc == 4, "usage: touring SIDE TIMES ROUND");
    const int side = number(argv[1]), times = number(argv[2]);
    const uint8_t key[PASSDOKU_KEY_SIZE] = {(uint8_t)number(argv[3])};
    passdoku_context *context = passdoku_new();
    require(context, "out of memory");
    measure_pass(side, times);
    measure_tours(context, "closed", side, times, true, NULL);
    measure_tours(context, "open", side, times, false, NULL);
    measure_tours(context, "keyed", side, times, true, key);
    measure_tours(context, "keyed-open", side, times, false, key);
    passdoku_free(context);
    return EXIT_SUCCESS;
}
