#include "support/oracle.h"

#include <sodium.h>

#include "support/test.h"

void oracle_start(struct oracle *oracle, const uint8_t key[32], const char *recipe, int h, int w)
{
    uint8_t seed[32], nonce[12] = {0};
    crypto_generichash(seed, 32, (const uint8_t *)recipe, strlen(recipe), key, 32);
    crypto_stream_chacha20_ietf(oracle->stream, sizeof oracle->stream, nonce, seed);
    oracle->taken = 0;
    oracle->h = h;
    oracle->w = w;
    oracle->n = h * w;
}

uint32_t oracle_below(struct oracle *oracle, uint32_t m)
{
    const uint64_t range = UINT64_C(1) << 32;
    for (;;) {
        assert_true(oracle->taken < sizeof oracle->stream);
        uint64_t word = 0;
        for (int i = 0; i < 4; i++)
            word += (uint64_t)oracle->stream[oracle->taken++] << 8 * i;
        if (word < range - range % m)
            return (uint32_t)(word % m);
    }
}

static int below(struct oracle *oracle, int m)
{
    return (int)oracle_below(oracle, (uint32_t)m);
}

static void exchange(int *a, int *b)
{
    const int was = *a;
    *a = *b;
    *b = was;
}

static void transpose(struct oracle *o)
{
    for (int r = 0; r < o->n; r++)
        for (int c = 0; c < r; c++)
            exchange(&o->grid[r][c], &o->grid[c][r]);
    exchange(&o->h, &o->w);
}

static void trade_rows(struct oracle *o)
{
    const int a = below(o, o->n);
    const int b = a - a % o->h + below(o, o->h);
    bool in_set[64] = {0}, a_gains[64] = {0};
    in_set[below(o, o->n)] = true;

    /* Whatever row a gains, it must also give up. */
    for (bool grew = true; grew;) {
        grew = false;
        for (int c = 0; c < o->n; c++)
            a_gains[o->grid[b][c]] |= in_set[c];
        for (int c = 0; c < o->n; c++)
            if (!in_set[c] && a_gains[o->grid[a][c]])
                in_set[c] = grew = true;
    }
    for (int c = 0; c < o->n; c++)
        if (in_set[c])
            exchange(&o->grid[a][c], &o->grid[b][c]);
}

/* Which row (kind 0), column (1) or box (2) a cell lies in. */
static int region(const struct oracle *o, int kind, int r, int c)
{
    return kind == 0 ? r : kind == 1 ? c : r / o->h * o->h + c / o->w;
}

static void trade_symbols(struct oracle *o)
{
    const int cell = below(o, o->n * o->n);
    const int y = below(o, o->n);
    const int x = o->grid[cell / o->n][cell % o->n];

    struct {
        int r, c;
        bool reached;
    } holders[128];
    int count = 0;
    for (int r = 0; r < o->n; r++)
        for (int c = 0; c < o->n; c++)
            if (o->grid[r][c] == x || o->grid[r][c] == y) {
                holders[count].r = r;
                holders[count].c = c;
                holders[count++].reached = r * o->n + c == cell;
            }

    bool touched[3][64] = {{0}};
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < count; i++)
            for (int kind = 0; kind < 3; kind++) {
                bool *mark = &touched[kind][region(o, kind, holders[i].r, holders[i].c)];
                if (*mark != holders[i].reached)
                    *mark = holders[i].reached = grew = true;
            }
    }
    for (int i = 0; i < count; i++) {
        int *symbol = &o->grid[holders[i].r][holders[i].c];
        if (holders[i].reached)
            *symbol = *symbol == x ? y : x;
    }
}

void oracle_base_grid(struct oracle *o, bool mixed)
{
    for (int r = 0; r < o->n; r++)
        for (int c = 0; c < o->n; c++)
            o->grid[r][c] = (o->w * (r % o->h) + r / o->h + c) % o->n;
    for (int round = 0; mixed && round < 16 * o->n; round++) {
        trade_rows(o);
        transpose(o);
        trade_rows(o);
        transpose(o);
        trade_symbols(o);
    }
}

struct board {
    int symbol[64][64]; /* -1 if empty */
    bool holds[3][64][64];
};

static void fill(const struct oracle *o, struct board *board, int r, int c, int s)
{
    board->symbol[r][c] = s;
    for (int kind = 0; kind < 3; kind++)
        board->holds[kind][region(o, kind, r, c)][s] = true;
}

static bool is_candidate(const struct oracle *o, const struct board *board, int r, int c, int s)
{
    return board->symbol[r][c] < 0 && !board->holds[0][r][s] && !board->holds[1][c][s] &&
           !board->holds[2][region(o, 2, r, c)][s];
}

/* Counts all candidates, then fills all singles. Returns how many. It never sees the solution. */
static int fill_singles(const struct oracle *o, struct board *board)
{
    uint8_t in_cell[64][64] = {{0}}, in_region[3][64][64] = {{{0}}};
    int filled = 0;
    for (int cell = 0; cell < o->n * o->n; cell++)
        for (int s = 0, r = cell / o->n, c = cell % o->n; s < o->n; s++)
            if (is_candidate(o, board, r, c, s)) {
                in_cell[r][c]++;
                for (int kind = 0; kind < 3; kind++)
                    in_region[kind][region(o, kind, r, c)][s]++;
            }
    for (int cell = 0; cell < o->n * o->n; cell++)
        for (int s = 0, r = cell / o->n, c = cell % o->n; s < o->n; s++)
            if (is_candidate(o, board, r, c, s) &&
                (in_cell[r][c] == 1 || in_region[0][r][s] == 1 || in_region[1][c][s] == 1 ||
                 in_region[2][region(o, 2, r, c)][s] == 1)) {
                fill(o, board, r, c, s);
                filled++;
            }
    return filled;
}

static bool singles_complete(const struct oracle *o)
{
    struct board board = {0};
    int empty = 0;
    for (int r = 0; r < o->n; r++)
        for (int c = 0; c < o->n; c++)
            if (o->kept[r][c]) {
                fill(o, &board, r, c, o->grid[r][c]);
            } else {
                board.symbol[r][c] = -1;
                empty++;
            }
    for (int filled; (filled = fill_singles(o, &board)) > 0;)
        empty -= filled;
    return empty == 0;
}

void oracle_dig(struct oracle *o)
{
    const int cells = o->n * o->n;
    int order[64 * 64];
    for (int i = 0; i < cells; i++) {
        order[i] = i;
        o->kept[i / o->n][i % o->n] = true;
    }
    for (int i = cells - 1; i >= 1; i--)
        exchange(&order[i], &order[below(o, i + 1)]);
    for (int i = 0; i < cells; i++) {
        bool *kept = &o->kept[order[i] / o->n][order[i] % o->n];
        *kept = false;
        *kept = !singles_complete(o);
    }
}
