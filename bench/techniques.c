/*
 * Lists every step that a technique finds in a 9×9, for tests/corpus. A line of input has the
 * technique's name, a colon, 81 digits, and any candidates that are struck, each as symbol, row and
 * column:
 *
 *     naked pair:530070000600195000...000080079 218 219
 *
 * Its line of output has the steps, each ended by a semicolon. A step is the candidates that it
 * strikes, or "=" and the one that it places. The grid is taken to have no second solution.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudoku/explain/find_steps.h"
#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/solve.h"

enum { N = 9, CELLS = N * N };

static void print_candidate(int cell, int symbol)
{
    printf("%d%d%d ", symbol + 1, cell / N + 1, cell % N + 1);
}

static void print_step(struct step_search *search, const passdoku_step *step)
{
    (void)search;
    if (step->places) {
        putchar('=');
        print_candidate(step->placement.cell, step->placement.symbol);
    }
    for (int i = 0; i < step->strike_count; i++)
        for (uint64_t symbols = step->strikes[i].symbols; symbols;)
            print_candidate(step->strikes[i].cell, take_lowest(&symbols));
    putchar(';');
}

static enum technique technique_named(const char *name)
{
    enum technique technique = 0;
    while (technique < TECHNIQUES &&
           (techniques[technique].kinds || strcmp(techniques[technique].name, name) != 0))
        technique++;
    return technique;
}

static bool read_grid(uint8_t *cells, uint64_t *marks, const char *text)
{
    if (strspn(text, "0123456789") != CELLS)
        return false;
    for (int cell = 0; cell < CELLS; cell++) {
        cells[cell] = (uint8_t)(text[cell] - '0');
        marks[cell] = first_bits(N);
    }
    for (text += CELLS; *text == ' ' && strspn(text + 1, "123456789") == 3; text += 4)
        marks[(text[2] - '1') * N + text[3] - '1'] &= ~bit(text[1] - '1');
    return *text == '\n';
}

static bool answer(const passdoku_layout *layout, char *line)
{
    uint8_t cells[CELLS];
    uint64_t marks[CELLS];
    const enum technique technique = technique_named(strsep(&line, ":"));
    if (technique == TECHNIQUES || !line || !read_grid(cells, marks, line))
        return false;
    struct query query = {{layout, cells, .marks = marks}, .limit = 1};
    solve(&query);
    struct step_search *search = query.count ? step_search_new(&query, true) : NULL;
    if (!search)
        return false;
    search->take = print_step;
    find_steps(search, technique);
    step_search_free(search);
    putchar('\n');
    return true;
}

int main(void)
{
    passdoku_layout *layout = layout_new((passdoku_box){3, 3});
    bool well = layout;
    for (char line[4096]; well && fgets(line, sizeof line, stdin);)
        well = answer(layout, line);
    passdoku_layout_free(layout);
    if (!well)
        fputs("techniques: a line is malformed, or its grid has no solution\n", stderr);
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
