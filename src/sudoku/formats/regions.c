#include "sudoku/formats/regions.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/plausibility.h"
#include "sudoku/grid/variant_layout.h"

/* Numbers count if they stand alone, or as in "3x2". */
void note_heading(passdoku_parser *parser, const char *line)
{
    const bool bare = !line[strspn(line, DIGITS " \t,;x")];
    for (; *(line += strcspn(line, DIGITS)); line += strspn(line, DIGITS)) {
        passdoku_box pair = {(int)strspn(line, DIGITS) == 1 && bare ? *line - '0' : 0, 0};
        if (!scan_box(&line, &pair) && !bare)
            continue;
        parser->file.sides *= parser->file.before_heading == parser->file.entries;
        parser->file.sides |= bit(MIN(pair.rows, 63)) | bit(MIN(pair.columns, 63));
        parser->file.before_heading = parser->file.entries;
    }
}

/* Some put the height first and some the width, and the numbers may mean something else. */
static void emit_by_heading(passdoku_parser *parser, passdoku_entry entry, int n)
{
    passdoku_box best = {0}, rival = {0};
    enum plausibility most = READING_NONE;
    for (int rows = 2; rows <= n / 2; rows++) {
        const passdoku_box box = {rows, n / rows};
        const uint64_t sides = bit(rows) | bit(n / rows);
        if (n % rows || (sides & ~parser->file.sides && !box_is_squarest(box)))
            continue;
        const enum plausibility plausibility = plausibility_of(parser, entry.puzzle, box, true);
        rival = plausibility > most ? (passdoku_box){0} : plausibility == most ? box : rival;
        if (plausibility > most)
            most = plausibility, best = box;
    }
    if (rival.rows && most >= READING_SOLVABLE)
        emit_error(parser, entry, entry.line,
                   ": the heading and the clues allow boxes of %dx%d and of %dx%d%s", best.rows,
                   best.columns, rival.rows, rival.columns,
                   advise(&parser->advice, "; ", PASSDOKU_ADVICE_BOX, ""));
    else
        emit_square(parser, &entry, n, most < READING_SOLVABLE ? (passdoku_box){0} : best);
}

/* Like cells lie together, across and down, in about n patches. In no solution do any two. */
static bool is_map(const uint8_t *cells, int n)
{
    int zeros = 0;
    for (int at = 0; at + 16 <= n * n && zeros <= n + 2; at += 16) /* a vector at a time */
        for (int i = 0; i < 16; i++)
            zeros += !cells[at + i];
    if (zeros > n + 2)
        return false;
    int sizes[MAX_SYMBOLS + 1] = {0}, across = 0, down = 0, slips = 0;
    for (int cell = 0; cell < n * n && slips < 2; cell++) {
        const uint8_t *at = cells + cell;
        const bool left = cell % n && at[-1] == *at, up = cell >= n && at[-n] == *at;
        const bool on = ((cell + 1) % n && at[1] == *at) || (cell + n < n * n && at[n] == *at);
        slips += !(left || up || on) || ++sizes[*at] > n + 2;
        across += left, down += up;
    }
    return slips < 2 && across >= n && down >= n;
}

void emit_jigsaw(passdoku_parser *parser, passdoku_entry entry, int size, const uint16_t *pieces,
                 const char *from)
{
    passdoku_context context;
    const passdoku_layout *boxed = entry.puzzle.layout;
    passdoku_status status =
        boxed ? PASSDOKU_OK : parser_layout(&context, &boxed, parser, passdoku_box_squarest(size));
    if (!status && (!pieces || (!entry.puzzle.layout && boxed->cells != size * size)))
        status = fail_for_pieces(&context, parser);
    int sizes[MAX_CELLS] = {0};
    for (int cell = 0; !status && cell < boxed->cells; cell++)
        sizes[pieces[cell]]++;
    for (int cell = 0; !status && cell < boxed->cells; cell++)
        if (sizes[pieces[cell]] != size)
            status = FAIL(&context, PASSDOKU_BAD_ARGUMENT,
                          "by its %s, the piece at r%dc%d has %d cell%s, but it needs %d", from,
                          boxed->place[cell].row + 1, boxed->place[cell].column + 1,
                          sizes[pieces[cell]], sizes[pieces[cell]] == 1 ? "" : "s", size);
    passdoku_layout *jigsaw = status ? NULL : layout_with_pieces(boxed, pieces);
    entry.puzzle.layout = jigsaw;
    entry.puzzle.box_assumed = false;
    if (jigsaw)
        emit_with_layout(parser, &entry);
    else
        emit_failure(parser, entry, status ? status : PASSDOKU_NO_MEMORY, &context);
    passdoku_layout_free(jigsaw);
}

static void hold(passdoku_parser *parser, passdoku_entry entry, int size, bool is_map)
{
    struct pending_grid *pending = &parser->file.pending;
    *pending = (struct pending_grid){entry, size, .is_map = is_map};
    pending->entry.source = (struct span){0};
    pending->entry.puzzle.clues = memcpy(pending->cells, entry.puzzle.clues, (size_t)(size * size));
    struct symbols *symbols = &pending->entry.puzzle.style.symbols;
    if (entry.own_symbols)
        symbols->names =
            memcpy(pending->symbols.names, symbols->names, (size_t)symbols->count * SYMBOL_SIZE);
}

void flush_pending(passdoku_parser *parser)
{
    struct pending_grid *pending = &parser->file.pending;
    if (pending->size && !pending->used)
        emit_square(parser, &pending->entry, pending->size, (passdoku_box){0});
    pending->size = 0;
}

/* A map holds for the clues after it that need one. Only the options make clues wait for theirs. */
void emit_grid(passdoku_parser *parser, passdoku_entry *entry, int size, passdoku_box box)
{
    struct pending_grid *pending = &parser->file.pending;
    const uint8_t *cells = entry->puzzle.clues;
    const bool json = entry->puzzle.style.format == PASSDOKU_FORMAT_JSON;
    const bool own = json || parser->layout || entry->puzzle.marks;
    const bool map = !own && is_map(cells, size);
    const bool jigsaw = !own && parser_variant(parser) & VARIANT_JIGSAW;
    if (!own && pending->size == size && pending->is_map != map &&
        (jigsaw || !pending->used ||
         plausibility_of(parser, entry->puzzle, passdoku_box_squarest(size), true) !=
             READING_UNIQUE)) {
        uint16_t pieces[MAX_CELLS] = {0};
        for (int cell = 0; cell < size * size; cell++)
            pieces[cell] = (map ? cells : pending->cells)[cell];

        emit_jigsaw(parser, map ? pending->entry : *entry, size, pieces, "map");
        pending->used = true;
        pending->size = map ? 0 : size;
        return;
    }
    const bool follows_plain = parser->file.entries && !pending->size;
    flush_pending(parser);
    if (map && !jigsaw && follows_plain) {
        emit_error(parser, *entry, entry->line, ": this is a map of a jigsaw's pieces%s",
                   advise(&parser->advice, "; ", PASSDOKU_ADVICE_VARIANT, "jigsaw"));
    } else if (map || jigsaw) {
        hold(parser, *entry, size, map);
    } else if (size != 9 && has_several(parser->file.sides >> 2) && !own && !box.rows &&
               !parser->box.rows && !parser->file.declaration.box.rows) {
        emit_by_heading(parser, *entry, size);
    } else {
        emit_square(parser, entry, size, box);
    }
}
