/* A round of singles is so cheap here that each orbit is simply tested from scratch. */
#include "generate/dig_nine.h"

#include "grid/variant.h"
#include "platform/processor.h"

#ifdef COMPILES_AVX2
#define WHOLE_VECTORS
#define TARGET __attribute__((target("avx2")))
#include "rules/nine_singles.h"

INLINE void put(struct board9 *board, struct list cells, const uint8_t *solution, bool kept)
{
    for (int i = 0; i < cells.count; i++) {
        const unsigned cell = cells.items[i];
        LANE(board, cell / 9, cell % 9) = (uint16_t)(kept << solution[cell]);
    }
}

INLINE void pass_by(struct puzzle *puzzle, const struct orbits *clues, struct singles rules,
                    struct appeal appeal)
{
    struct board9 solution = {0}, kept = {0}, without;
    EACH_CELL (row, column)
        LANE(&solution, row, column) = (uint16_t)bit(puzzle->solution[9 * row + column]);
    put(&kept, orbit_cells(clues, 0, clues->count), puzzle->solution, true);

    for (int i = 0; i < clues->count; i++) {
        const struct list orbit = orbit_cells(clues, i, 1);
        without = kept;
        put(&without, orbit, puzzle->solution, false);
        if (singles_regain(without, &kept, &solution, rules) || appeal_wins(appeal, orbit)) {
            kept = without;
            puzzle_set(puzzle, orbit, false);
        }
    }
    passdoku_wipe(&solution, sizeof solution);
    passdoku_wipe(&kept, sizeof kept);
    passdoku_wipe(&without, sizeof without);
}

/* Compiled twice, so that a plain grid pays nothing for the diagonals. */
TARGET static void pass_avx2(struct puzzle *puzzle, const struct orbits *clues, bool naked,
                             struct appeal appeal)
{
    if (puzzle->layout->variant)
        pass_by(puzzle, clues, (struct singles){naked, .diagonals = true}, appeal);
    else
        pass_by(puzzle, clues, (struct singles){naked, .diagonals = false}, appeal);
}

bool pass_nine(struct puzzle *puzzle, const struct orbits *clues, enum tier tier,
               struct appeal appeal)
{
    const struct layout *layout = puzzle->layout;
    if (!(layout->plain || layout->variant == VARIANT_DIAGONAL) || layout->symbols != 9 ||
        tier > TIER_EASY || !uses_avx2())
        return false;
    pass_avx2(puzzle, clues, tier != TIER_EASY, appeal);
    return true;
}
#else
bool pass_nine(struct puzzle *puzzle, const struct orbits *clues, enum tier tier,
               struct appeal appeal)
{
    (void)puzzle, (void)clues, (void)tier, (void)appeal;
    return false;
}
#endif
