/*
 * The work grows exponentially with the frontier, which is given only at the middle of the board.
 * So the order is found backwards: take back the moves that leave the fewest states.
 */
#include "tour/count/move_order.h"

#include <math.h>
#include <stdlib.h>

#include "base/bits.h"
#include "tour/exist.h"
#include "tour/knight.h"

enum { MAX_DEGREE = MOVES + 1, NO_SLOT = -1, ROWS_IN_SIGHT = 4 };

struct vertex {
    int degree, decided;
    int neighbours[MAX_DEGREE]; /* of a square, by its decided moves */
    int slot;
};

/* The knight's graph, with the moves that are still decided. */
struct graph {
    struct move_order *order;
    struct vertex *vertices;
    int outside; /* the number after the last square's */
    uint64_t free_slots;
};

/* Lists the vertices a move away from the square. */
static int neighbours_of(int neighbours[MAX_DEGREE], passdoku_board board, bool closed, int square)
{
    int count = 0;
    for (uint64_t moves = moves_from(board, square); moves;)
        neighbours[count++] = square + move_offset(board, take_lowest(&moves));
    if (!closed && may_start(board, square))
        neighbours[count++] = board_squares(board);
    return count;
}

/* Negative for a move of the upper half, and 0 for a central one. */
static int side_of(const struct graph *graph, int square, int neighbour)
{
    return square + (neighbour == graph->outside ? square : neighbour) - (graph->outside - 1);
}

static struct endpoint endpoint_at(struct graph *graph, int number)
{
    struct vertex *vertex = &graph->vertices[number];
    if (vertex->slot == NO_SLOT)
        vertex->slot = take_lowest(&graph->free_slots);
    /* No count of the outside's moves is kept, as it has enough left in the lower half. */
    return (struct endpoint){
        vertex->slot, number == graph->outside ? MAX_DEGREE : vertex->degree - vertex->decided};
}

static struct move move_joining(struct graph *graph, int square, int neighbour)
{
    const struct endpoint one = endpoint_at(graph, square), other = endpoint_at(graph, neighbour);
    return one.slot < other.slot ? (struct move){{one, other}} : (struct move){{other, one}};
}

/* Sets the vertices up as they are when the upper half is decided. */
static void start_at_the_middle(struct graph *graph, passdoku_board board)
{
    struct move_order *order = graph->order;
    for (int square = 0; square < graph->outside; square++) {
        struct vertex *vertex = &graph->vertices[square];
        int neighbours[MAX_DEGREE], lower = 0;
        vertex->degree = neighbours_of(neighbours, board, order->closed, square);
        for (int i = 0; i < vertex->degree; i++) {
            const int side = side_of(graph, square, neighbours[i]);
            lower += side > 0;
            if (side < 0) {
                vertex->neighbours[vertex->decided++] = neighbours[i];
                order->move_count += square < neighbours[i];
            }
        }
        const bool is_shared = vertex->decided < vertex->degree && lower < vertex->degree;
        vertex->slot = is_shared ? order->shared++ : NO_SLOT;
    }
    graph->vertices[graph->outside].slot = order->shared;
    graph->free_slots = ~first_bits(order->shared + !order->closed);
}

static void list_central_moves(struct graph *graph, passdoku_board board)
{
    struct move_order *order = graph->order;
    for (int square = 0; square < graph->outside; square++) {
        int neighbours[MAX_DEGREE];
        for (int i = neighbours_of(neighbours, board, order->closed, square); i--;)
            if (square < neighbours[i] && side_of(graph, square, neighbours[i]) == 0)
                order->central[order->central_count++] = move_joining(graph, square, neighbours[i]);
    }
}

/* Roughly the factor that a square adds to the states. A loose end may have several partners. */
static double weight(const struct vertex *vertex, int decided)
{
    const int left = vertex->degree - decided;
    return (left >= 2) + 2 * (decided >= 1 && left >= 1) + (decided >= 2);
}

/* The factor by which the states change if one of the vertex's moves is taken back. */
static double shrinkage(const struct graph *graph, int number)
{
    const struct vertex *vertex = &graph->vertices[number];
    if (number == graph->outside)
        return 1;
    return weight(vertex, vertex->decided - 1) / weight(vertex, vertex->decided);
}

/* The square near `last` that is best rid of all its moves. */
static int best_square(const struct graph *graph, int last, int columns)
{
    int best = last;
    double least = INFINITY;
    for (int square = last; square >= MAX(0, last - ROWS_IN_SIGHT * columns); square--) {
        const struct vertex *vertex = &graph->vertices[square];
        double factor = 1 / weight(vertex, vertex->decided);
        for (int i = 0; i < vertex->decided; i++)
            factor *= shrinkage(graph, vertex->neighbours[i]);
        /* Rounding must not break a tie. */
        if (vertex->decided && factor < least * 0.999) {
            best = square;
            least = factor;
        }
    }
    return best;
}

static int best_neighbour(const struct graph *graph, const struct vertex *vertex)
{
    int best = vertex->neighbours[0];
    for (int i = 1; i < vertex->decided; i++)
        if (shrinkage(graph, vertex->neighbours[i]) < shrinkage(graph, best))
            best = vertex->neighbours[i];
    return best;
}

static void forget(struct graph *graph, int number, int neighbour)
{
    struct vertex *vertex = &graph->vertices[number];
    if (number == graph->outside)
        return;
    vertex->decided--;
    for (int i = 0; i < vertex->decided; i++)
        if (vertex->neighbours[i] == neighbour)
            vertex->neighbours[i] = vertex->neighbours[vertex->decided];
    if (!vertex->decided)
        graph->free_slots |= bit(vertex->slot);
}

static void take_moves_back(struct graph *graph, int columns)
{
    int last = graph->outside - 1;
    for (int count = graph->order->move_count; count > 0;) {
        while (!graph->vertices[last].decided)
            last--;
        const int square = best_square(graph, last, columns);
        while (graph->vertices[square].decided) {
            const int neighbour = best_neighbour(graph, &graph->vertices[square]);
            graph->order->moves[--count] = move_joining(graph, square, neighbour);
            forget(graph, square, neighbour);
            forget(graph, neighbour, square);
        }
    }
}

bool move_order_new(struct move_order *order, passdoku_board board, bool closed)
{
    const size_t squares = (size_t)board_squares(board);
    struct graph graph = {.order = order,
                          .vertices = calloc(squares + 1, sizeof *graph.vertices),
                          .outside = board_squares(board)};
    *order = (struct move_order){.moves = calloc(squares, MAX_DEGREE * sizeof *order->moves),
                                 .closed = closed};
    const bool ok = graph.vertices && order->moves;
    if (ok) {
        start_at_the_middle(&graph, board);
        list_central_moves(&graph, board);
        take_moves_back(&graph, board.columns);
    }
    free(graph.vertices);
    return ok;
}
