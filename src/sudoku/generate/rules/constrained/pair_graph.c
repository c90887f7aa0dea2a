#include "sudoku/generate/rules/constrained/pair_graph.h"

#include "sudoku/grid/pairs.h"

void pair_graph_start(struct pair_graph *graph, const passdoku_layout *layout)
{
    graph->layout = layout;
    graph->known_relations = 0;
    graph->count = 0;
    for (int cell = 0; cell < layout->cells; cell++) {
        struct cell_set seen = {{0}};
        for (int i = 0; i < layout->regions_of[cell].count; i++)
            set_add_all(&seen, layout->cells_in[layout->regions_of[cell].items[i]]);
        set_remove(&seen, cell);
        graph->first[cell] = NULL;
        graph->seen[cell] = graph->peers[cell] = seen;
    }
}

/* A set has the partners of its highest symbol and those of the rest. */
static void tabulate(struct relation *relation, const struct pair *pair, int from)
{
    relation->partners[0][0] = relation->partners[1][0] = 0;
    for (int symbol = 0; symbol < pair->symbols; symbol++) {
        const uint64_t own = pair_partners(pair, from, symbol) & ~bit(symbol);
        uint16_t *partners = relation->partners[symbol / 8];
        for (int sets = 1 << symbol % 8, rest = 0; rest < sets; rest++)
            partners[sets + rest] = (uint16_t)(partners[rest] | own);
    }
}

/* Only a renban's depends on more than its kind. */
static const struct relation *relation_of(struct pair_graph *graph, const struct pair *pair,
                                          int from)
{
    const passdoku_constraint constraint = pair->constraint;
    const int index = constraint.kind == PASSDOKU_RENBAN
                          ? 2 * CONSTRAINT_KINDS + constraint.count - 1
                          : 2 * (int)constraint.kind + from;
    if (!(graph->known_relations & bit(index)))
        tabulate(&graph->relations[index], pair, from);
    graph->known_relations |= bit(index);
    return &graph->relations[index];
}

static void add_pair(void *user, const struct pair *pair)
{
    const uint64_t only_differ = KIND(CAGE) | KIND(ANTIKNIGHT) | KIND(ANTIKING);
    struct pair_graph *graph = user;
    if (only_differ & bit((int)pair->constraint.kind) &&
        set_has(&graph->seen[pair->cells[0]], pair->cells[1]))
        return;
    for (int side = 0; side < 2; side++) {
        const int from = pair->cells[side], to = pair->cells[1 - side];
        struct arc *arc = &graph->arcs[graph->count++];
        *arc = (struct arc){relation_of(graph, pair, side), graph->first[from], (uint16_t)from,
                            (uint16_t)to, set_has(&graph->peers[from], to)};
        graph->first[from] = arc;
        set_add(&graph->peers[from], to);
    }
}

void pair_graph_add(struct pair_graph *graph, passdoku_constraint constraint)
{
    visit_pairs_of(&(passdoku_puzzle){.layout = graph->layout}, constraint, add_pair, graph);
}

void pair_graph_undo(struct pair_graph *graph, int count)
{
    while (graph->count > count) {
        const struct arc *arc = &graph->arcs[--graph->count];
        graph->first[arc->from] = arc->next;
        if (!arc->were_peers)
            set_remove(&graph->peers[arc->from], arc->to);
    }
}
