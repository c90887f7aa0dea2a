/*
 * A puzzle becomes a graph. Each axis is joined to its chutes, each chute to its lines, and each
 * clue to its row, column and symbol. The ways to map one such graph on another are then just the
 * transformations of the puzzles.
 */
#include "sudoku/canon/sameness.h"

#include <stdlib.h>

#include "sudoku/canon/isomorphism.h"

enum { AXIS, CHUTE, LINE, SYMBOL, CLUE };
enum { MOST_VERTICES = AXES + 4 * MAX_SYMBOLS + MAX_CELLS };

struct puzzle_graph {
    struct coloured_graph graph;
    int first_line, first_symbol; /* the rows come before the columns */
    uint8_t colours[MOST_VERTICES];
    struct edge edges[3 * MOST_VERTICES];
};

static int add_vertex(struct coloured_graph *graph, uint8_t colour)
{
    graph->colours[graph->vertices] = colour;
    return graph->vertices++;
}

static void join(struct coloured_graph *graph, int a, int b)
{
    graph->edges[graph->edge_count++] = (struct edge){{a, b}};
}

static void draw_graph(struct puzzle_graph *drawn, const passdoku_puzzle *puzzle)
{
    const passdoku_box box = puzzle->layout->box;
    const int n = box_symbols(box);
    struct coloured_graph *graph = &drawn->graph;
    *graph = (struct coloured_graph){.colours = drawn->colours, .edges = drawn->edges};

    int first_chute[AXES];
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        add_vertex(graph, AXIS);
    for (enum grid_axis axis = ROWS; axis < AXES; axis++) {
        first_chute[axis] = graph->vertices;
        for (int line = 0; line < n; line += chute_width(box, axis))
            join(graph, add_vertex(graph, CHUTE), (int)axis);
    }
    drawn->first_line = graph->vertices;
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        for (int line = 0; line < n; line++)
            join(graph, add_vertex(graph, LINE), first_chute[axis] + line / chute_width(box, axis));
    drawn->first_symbol = graph->vertices;
    for (int symbol = 0; symbol < n; symbol++)
        add_vertex(graph, SYMBOL);

    for (int cell = 0; cell < n * n; cell++)
        if (puzzle->clues[cell]) {
            const int clue = add_vertex(graph, CLUE);
            join(graph, clue, drawn->first_line + cell / n);
            join(graph, clue, drawn->first_line + n + cell % n);
            join(graph, clue, drawn->first_symbol + puzzle->clues[cell] - 1);
        }
}

static void read_off(struct transformation *transformation, const int *map,
                     const struct puzzle_graph *drawn, int n)
{
    transformation_start(transformation);
    transformation->transposed = map[ROWS] != ROWS;
    for (int line = 0; line < AXES * n; line++) {
        const int place = map[drawn->first_line + line] - drawn->first_line;
        transformation->lines[place / n][place % n] = (uint8_t)(line % n);
    }
    for (int symbol = 0; symbol < n; symbol++)
        transformation->symbols[symbol + 1] =
            (uint8_t)(map[drawn->first_symbol + symbol] - drawn->first_symbol + 1);
}

static enum sameness compare_at_a_glance(const passdoku_puzzle *a, const passdoku_puzzle *b)
{
    const passdoku_box box = a->layout->box, other = b->layout->box;
    if (box_symbols(box) != box_symbols(other))
        return OTHER_SIZE;
    if (box.rows != other.rows && box.rows != other.columns)
        return OTHER_BOXES;
    return passdoku_puzzle_clue_count(a) == passdoku_puzzle_clue_count(b) ? SAME : OTHER_CLUE_COUNT;
}

passdoku_status compare_puzzles(passdoku_context *context, enum sameness *sameness,
                                struct transformation *transformation, const passdoku_puzzle *a,
                                const passdoku_puzzle *b)
{
    *sameness = compare_at_a_glance(a, b);
    if (*sameness != SAME)
        return PASSDOKU_OK;

    struct {
        struct puzzle_graph a, b;
        int map[MOST_VERTICES];
    } *pair = malloc(sizeof *pair);
    if (!pair)
        return FAIL_NO_MEMORY(context);
    draw_graph(&pair->a, a);
    draw_graph(&pair->b, b);
    bool found = false;
    const passdoku_status status =
        find_isomorphism(context, &found, pair->map, &pair->a.graph, &pair->b.graph);
    if (found)
        read_off(transformation, pair->map, &pair->a, a->layout->symbols);
    else
        *sameness = OTHER_CLUES;
    free(pair);
    return status;
}
