#include "read/regions.h"

#include <string.h>

#include "base/scan.h"
#include "read/merit.h"

/* Numbers count if they stand alone, or as in "3x2". A zero parts those that are no pair. */
void note_heading(struct intake *intake, const char *line)
{
    int *sides = intake->file.sides;
    const bool bare = !line[strspn(line, DIGITS " \t,;")];
    while (*(line += strcspn(line, DIGITS))) {
        struct box pair = {0};
        uint64_t number = 0;
        if (!scan_box(&line, &pair) && !scan_number(&line, &number))
            line += strspn(line, DIGITS);
        const int added[] = {0, pair.rows, bare ? (int)MIN(number, MAX_SYMBOLS) : pair.columns};
        const size_t count = bare ? 1 : pair.rows ? 3 : 0;
        memmove(sides, sides + count, (HEADING_SIDES - count) * sizeof *sides);
        memcpy(sides + HEADING_SIDES - count, added + 3 - count, count * sizeof *sides);
    }
}

static struct box heading_box(const struct intake *intake, int n)
{
    for (int i = HEADING_SIDES - 1; i > 0; i--) {
        const struct box box = {intake->file.sides[i - 1], intake->file.sides[i]};
        if (box.rows > 1 && box.columns > 1 && n % box.rows == 0 && n / box.rows == box.columns)
            return box;
    }
    return (struct box){0};
}

/* Some put the height first and some the width, and the numbers may mean something else. */
static void put_headed(struct intake *intake, struct entry entry, int n, struct box said)
{
    const struct box boxes[] = {said, {said.columns, said.rows}, box_squarest(n)};
    struct box best = said, rival = {0};
    enum merit most = MERIT_NONE;
    for (size_t i = 0; i < COUNT(boxes); i++) {
        if (intake_layout(&(passdoku_context){0}, &entry.position.layout, intake, boxes[i]))
            continue;
        const struct box box = entry.position.layout->box; /* an option overrules it */
        const enum merit merit = merit_of(entry.position, true);
        if (merit > most)
            most = merit, best = box, rival = (struct box){0};
        else if (merit == most && box.rows != best.rows)
            rival = box;
    }
    if (rival.rows && most >= MERIT_SOLVABLE && !box_is_squarest(best))
        intake_fail(intake, entry, entry.line,
                    ": the heading and the clues allow boxes of %dx%d "
                    "and of %dx%d; say --box",
                    best.rows, best.columns, rival.rows, rival.columns);
    else
        intake_put(intake, entry, n, best);
}

/* Like cells lie together, across and down, in about n patches. In no solution do any two. */
static bool is_map(const uint8_t *cells, int n)
{
    int sizes[MAX_SYMBOLS + 1] = {0}, across = 0, down = 0, lone = 0;
    for (int cell = 0; cell < n * n; cell++) {
        const uint8_t *at = cells + cell;
        const bool left = cell % n && at[-1] == *at, up = cell >= n && at[-n] == *at;
        lone += !left && !up && !((cell + 1) % n && at[1] == *at) &&
                !(cell + n < n * n && at[n] == *at);
        if (lone > 1 || ++sizes[*at] > n + 2)
            return false;
        across += left, down += up;
    }
    return across >= n && down >= n;
}

static void put_jigsaw(struct intake *intake, struct entry entry, const uint8_t *map, int n)
{
    uint16_t pieces[MAX_CELLS];
    int sizes[MAX_SYMBOLS + 1] = {0};
    for (int cell = 0; cell < n * n; cell++)
        sizes[pieces[cell] = map[cell]]++;
    passdoku_context context;
    const struct layout *boxed = NULL;
    passdoku_status status = intake_layout(&context, &boxed, intake, box_squarest(n));
    for (int cell = 0; !status && cell < n * n; cell++)
        if (sizes[map[cell]] != n)
            status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, "by its map, " WRONG_PIECE, cell / n + 1,
                          cell % n + 1, sizes[map[cell]], n);
    if (!status && boxed->cells != n * n)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, NO_PIECES);
    struct layout *jigsaw = status ? NULL : layout_with_pieces(boxed, pieces);
    entry.position.layout = jigsaw;
    entry.box_assumed = false;
    if (jigsaw)
        intake_put_laid(intake, entry);
    else
        intake_refuse(intake, entry, status ? status : PASSDOKU_NO_MEMORY, &context);
    layout_free(jigsaw);
}

void end_waiting(struct intake *intake)
{
    struct waiting *waiting = &intake->file.waiting;
    if (waiting->size && !waiting->used)
        intake_put(intake, waiting->entry, waiting->size, (struct box){0});
    waiting->size = 0;
}

/* A map holds for all clues after it. Only --variant tells that clues must wait for theirs. */
void put_grid(struct intake *intake, struct entry entry, int size, struct box box)
{
    struct waiting *waiting = &intake->file.waiting;
    const uint8_t *cells = entry.position.cells;
    const bool own =
        intake->layout || entry.position.marks || entry.style.notation == NOTATION_JSON;
    const bool map = !own && is_map(cells, size);
    const bool jigsaw = !own && intake_variant(intake) & VARIANT_JIGSAW;
    if (!own && waiting->size == size && waiting->is_map != map) {
        put_jigsaw(intake, map ? waiting->entry : entry, map ? cells : waiting->cells, size);
        waiting->used = true;
        waiting->size = map ? 0 : size;
        return;
    }
    const bool follows_plain = intake->file.entries && !waiting->size;
    end_waiting(intake);
    if (map && !jigsaw && follows_plain) {
        intake_fail(intake, entry, entry.line,
                    ": this is a map of a jigsaw's pieces; say --variant jigsaw");
    } else if (map || jigsaw) {
        *waiting = (struct waiting){entry, size, .is_map = map};
        waiting->entry.source = (struct span){0};
        waiting->entry.position.cells = memcpy(waiting->cells, cells, (size_t)(size * size));
    } else if (!box.rows && size != 9 && heading_box(intake, size).rows) {
        put_headed(intake, entry, size, heading_box(intake, size));
    } else {
        intake_put(intake, entry, size, box);
    }
}
