/*
 * Rhombuses of one shape whose tops are in one row share no side. So eight of them are tested at
 * once, with a square in each byte of a word.
 */
#include "tour/rhombus.h"

#define LOW_BITS UINT64_C(0x0101010101010101)

struct sweep {
    struct cover *cover;
    bool (*wanted)(void *user, int top, int bottom);
    void *user;
};

static inline uint64_t eight(const uint8_t *b)
{
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* `a` and `b` are the moves down from the top. Each byte of the result is 1 or 0. */
static uint64_t switchable(const struct cover *cover, int top, int bottom, int a, int b)
{
    const uint64_t above = eight(cover->links + top), below = eight(cover->links + bottom);
    const uint64_t loose_above = eight(cover->loose + top);
    const uint64_t loose_below = eight(cover->loose + bottom);
    const int up_a = reverse_of(a), up_b = reverse_of(b);
    return LOW_BITS & (above >> a ^ above >> b) & ~(above >> a ^ below >> up_a) &
           ~(above >> b ^ below >> up_b) & loose_above >> a & loose_above >> b &
           loose_below >> up_a & loose_below >> up_b;
}

static void sweep_row(const struct sweep *sweep, int row, int a, int b)
{
    struct cover *cover = sweep->cover;
    const int across = cover->offset[a] + cover->offset[b];
    const int end = MIN((row + 1) * cover->board.columns, cover->squares - across);
    for (int first = row * cover->board.columns; first < end; first += 8) {
        uint64_t tops = switchable(cover, first, first + across, a, b);
        for (tops &= first_bits(8 * MIN(end - first, 8)); tops;) {
            const int top = first + take_lowest(&tops) / 8;
            /* No branch, since the answer may be a coin's. */
            const uint8_t all = (uint8_t)-sweep->wanted(sweep->user, top, top + across);
            cover->links[top] ^= all & (only(a) | only(b));
            cover->links[top + cover->offset[a]] ^= all & (only(reverse_of(a)) | only(b));
            cover->links[top + cover->offset[b]] ^= all & (only(a) | only(reverse_of(b)));
            cover->links[top + across] ^= all & (only(reverse_of(a)) | only(reverse_of(b)));
        }
    }
}

void cover_sweep(struct cover *cover, bool (*wanted)(void *user, int top, int bottom), void *user)
{
    const struct sweep sweep = {cover, wanted, user};
    for (int row = 0; row < cover->board.rows; row++)
        for (int a = FIRST_DOWN; a < MOVES; a++)
            for (int b = a + 1; b < MOVES; b++)
                sweep_row(&sweep, row, a, b);
}
