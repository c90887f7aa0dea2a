#include "sudoku/explain/constraint_index.h"

#include <stdlib.h>

#include "sudoku/grid/pairs.h"

struct builder {
    struct constraint_index *index;
    const passdoku_layout *layout;
    int constraint;
    struct buffer arcs;
    bool tabled[PARTNER_TABLES];
};

static int table_for(struct builder *builder, const struct pair *pair, int from)
{
    const int kind = (int)pair->constraint.kind;
    const int table =
        kind == PASSDOKU_RENBAN ? 2 * CONSTRAINT_KINDS + pair->constraint.count : 2 * kind + from;
    for (int symbol = 0; !builder->tabled[table] && symbol < pair->symbols; symbol++)
        builder->index->partners[table][symbol] = pair_partners(pair, from, symbol);
    builder->tabled[table] = true;
    return table;
}

/* Cells of one region that need only differ are no pair, or a naked pair would pass for medium. */
static void add_pair(void *user, const struct pair *pair)
{
    struct builder *builder = user;
    const bool seen = layout_sees(builder->layout, pair->cells[0], pair->cells[1]);
    if (seen && is_of_kinds(builder->index, builder->constraint, NO_REPEATS & ~KIND(RENBAN)))
        return;
    for (int from = 0; from < 2; from++) {
        const struct arc arc = {(uint16_t)pair->cells[from], (uint16_t)pair->cells[!from],
                                (uint16_t)builder->constraint,
                                (uint8_t)table_for(builder, pair, from), seen};
        buffer_add(&builder->arcs, &arc, sizeof arc);
    }
}

static bool list_arcs(struct constraint_index *index, const passdoku_puzzle *puzzle)
{
    struct builder builder = {.index = index, .layout = puzzle->layout};
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);) {
        index->list[builder.constraint] = each;
        if (each.count || !(index->kinds & bit((int)each.kind))) /* a grid rule counts once */
            visit_pairs_of(puzzle, each, add_pair, &builder);
        index->kinds |= bit((int)each.kind);
        index->first_arc[++builder.constraint] = (int)(builder.arcs.size / sizeof(struct arc));
    }
    index->arcs = (void *)builder.arcs.bytes;
    return !builder.arcs.failed;
}

/* A counting sort. */
static bool list_exits(struct constraint_index *index, int cells)
{
    const int arcs = index->first_arc[index->count];
    if (!(index->exits = malloc(((size_t)arcs + 1) * sizeof *index->exits)))
        return false;
    for (int arc = 0; arc < arcs; arc++)
        index->first_exit[index->arcs[arc].from + 2]++;
    for (int cell = 0; cell < cells; cell++)
        index->first_exit[cell + 2] += index->first_exit[cell + 1];
    for (int arc = 0; arc < arcs; arc++)
        index->exits[index->first_exit[index->arcs[arc].from + 1]++] = arc;
    return true;
}

static void choose_cages(struct constraint_index *index, int cells)
{
    for (int cell = 0; cell < cells; cell++)
        index->cage_of[cell] = NO_CONSTRAINT;
    for (int number = 0; number < index->count; number++) {
        const passdoku_constraint cage = index->list[number];
        bool chosen = cage.kind == PASSDOKU_CAGE && cage.sum;
        for (int i = 0; chosen && i < cage.count; i++)
            chosen = index->cage_of[cage.cells[i]] == NO_CONSTRAINT;
        for (int i = 0; chosen && i < cage.count; i++)
            index->cage_of[cage.cells[i]] = (int16_t)number;
    }
}

static void list_sums(struct constraint_index *index)
{
    for (int number = 0; number < index->count; number++) {
        const passdoku_constraint each = index->list[number];
        for (int i = 0; (states_sum(each) || each.kind == PASSDOKU_ARROW) && i < each.count; i++) {
            uint16_t *count = &index->sums_of[each.cells[i]].count;
            if (*count < SUMS_PER_CELL)
                index->sums_of[each.cells[i]].items[(*count)++] = (uint16_t)number;
        }
    }
}

struct constraint_index *constraint_index_new(const passdoku_puzzle *puzzle)
{
    struct constraint_index *index = calloc(1, sizeof *index);
    if (!index)
        return NULL;
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);)
        index->count++;
    index->list = calloc((size_t)index->count + 1, sizeof *index->list);
    index->first_arc = calloc((size_t)index->count + 1, sizeof *index->first_arc);
    if (!index->list || !index->first_arc || !list_arcs(index, puzzle) ||
        !list_exits(index, puzzle->layout->cells)) {
        constraint_index_free(index);
        return NULL;
    }
    choose_cages(index, puzzle->layout->cells);
    list_sums(index);
    return index;
}

void constraint_index_free(struct constraint_index *index)
{
    if (!index)
        return;
    free(index->list);
    free(index->arcs);
    free(index->first_arc);
    free(index->exits);
    free(index);
}

uint64_t partners_of(const struct constraint_index *index, struct arc arc, uint64_t symbols)
{
    uint64_t partners = 0;
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        partners |= index->partners[arc.table][symbol] & ~(arc.seen ? bit(symbol) : 0);
    }
    return partners;
}
