#include "sudoku/formats/layout_map.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/csv.h"
#include "base/text/typography.h"
#include "sudoku/formats/text/line.h"
#include "sudoku/formats/text/row.h"
#include "sudoku/grid/layout_builder.h"
#include "sudoku/grid/own_layout.h"

enum { MAX_MAP_MIB = 4 };

/* The cells of one letter. In the first map, they are a piece. */
struct region {
    char name[SYMBOL_SIZE];
    uint64_t line; /* of the file, where it starts */
    int top, left, cells;
    bool in_grid;
};

/* The map being read. Each one that ends adds its regions to the builder. */
struct map {
    passdoku_context *context;
    uint64_t line;
    struct row row;
    int size, rows, columns, letters;
    int height;                            /* of the first map, or 0 until that has ended */
    bool is_cell[MAX_SIDE][MAX_SIDE];      /* as the first map says */
    struct region *at[MAX_SIDE][MAX_SIDE]; /* or NULL */
    struct region regions[MAX_REGIONS];    /* in the order in which they first come */
    struct layout_builder builder;
};

#define REFUSE(map, line, format, ...)                                                             \
    FAIL((map)->context, PASSDOKU_BAD_ARGUMENT, "line %" PRIu64 ": " format, line, __VA_ARGS__)

/* ---- What a map stands for ---- */

struct area {
    int top, left, rows, columns;
};

/* Adds the cells of each row, or of each column. Returns false if one has more than n. */
static bool add_lines(struct map *map, struct area area, bool down)
{
    for (int line = 0; line < (down ? area.columns : area.rows); line++) {
        struct place places[MAX_SIDE];
        int count = 0;
        for (int i = 0; i < (down ? area.rows : area.columns); i++) {
            const int row = area.top + (down ? i : line), column = area.left + (down ? line : i);
            if (map->at[row][column])
                places[count++] = (struct place){0, (uint8_t)row, (uint8_t)column};
        }
        if (count > map->size)
            return false;
        for (int i = 0; count > 1 && i < count; i++)
            layout_builder_add(&map->builder, places[i]);
        layout_builder_close(&map->builder);
    }
    return true;
}

/* An n×n that holds n whole pieces is a grid, with rows and columns of its own. */
static void add_if_grid(struct map *map, int top, int left)
{
    const int n = map->size;
    int inside[MAX_REGIONS] = {0}, whole = 0;
    for (int i = 0; i < n * n; i++) {
        const struct region *piece = map->at[top + i / n][left + i % n];
        whole += piece && ++inside[piece - map->regions] == n;
    }
    if (whole < n)
        return;
    add_lines(map, (struct area){top, left, n, n}, false);
    add_lines(map, (struct area){top, left, n, n}, true);
    for (int letter = 0; letter < map->letters; letter++)
        map->regions[letter].in_grid |= inside[letter] > 0;
}

static passdoku_status add_rows_and_columns(struct map *map)
{
    const int n = map->size;
    const struct area all = {0, 0, map->rows, map->columns};
    layout_builder_start(&map->builder, passdoku_box_squarest(n));
    if (add_lines(map, all, false) && add_lines(map, all, true))
        return PASSDOKU_OK;

    layout_builder_start(&map->builder, passdoku_box_squarest(n));
    for (int top = 0; top + n <= map->rows; top++)
        for (int left = 0; left + n <= map->columns; left++)
            add_if_grid(map, top, left);
    for (const struct region *piece = map->regions; piece < map->regions + map->letters; piece++)
        if (!piece->in_grid)
            return REFUSE(map, piece->line,
                          "a row or column has over %d cells, so these are taken for grids that "
                          "overlap, but %s, at r%dc%d, lies in no %dx%d of whole pieces",
                          n, piece->name, piece->top + 1, piece->left + 1, n, n);
    return PASSDOKU_OK;
}

static void add_region(struct map *map, const struct region *region)
{
    for (int row = region->top; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (map->at[row][column] == region)
                layout_builder_add(&map->builder, (struct place){0, (uint8_t)row, (uint8_t)column});
    layout_builder_close(&map->builder);
}

/* The commonest size, so that a slip is blamed on the piece that has it. */
static int usual_size(const struct map *map)
{
    int votes[MAX_SYMBOLS + 1] = {0}, best = MIN(map->columns, MAX_SYMBOLS);
    for (const struct region *piece = map->regions; piece < map->regions + map->letters; piece++)
        if (piece->cells <= MAX_SYMBOLS)
            votes[piece->cells]++;
    if (map->rows == map->columns && map->letters == map->rows && 2 * votes[best] < best)
        votes[best] = best / 2;
    for (int size = 1; size <= MAX_SYMBOLS; size++)
        best = votes[size] > votes[best] ? size : best;
    return best;
}

static passdoku_status refuse_size(const struct map *map, const struct region *region,
                                   const char *need, int n)
{
    return REFUSE(map, region->line, "%s, which starts at r%dc%d, has %d cell%s, but %s %d",
                  region->name, region->top + 1, region->left + 1, region->cells,
                  region->cells == 1 ? "" : "s", need, n);
}

static passdoku_status end_map(struct map *map)
{
    const bool first = !map->height;
    const struct region *end = map->regions + map->letters;
    if (first && !map->letters)
        return FAIL(map->context, PASSDOKU_BAD_ARGUMENT,
                    "it has neither a map of letters nor JSON with \"regions\"");
    map->size = map->size ? map->size : usual_size(map);
    for (const struct region *region = map->regions; region < end; region++)
        if (first ? region->cells != map->size : region->cells > map->size)
            return refuse_size(map, region, first ? "each piece needs" : "a region has at most",
                               map->size);
    if (map->size < MIN_SYMBOLS)
        return refuse_size(map, map->regions, "a piece needs at least", MIN_SYMBOLS);

    const passdoku_status status = first ? add_rows_and_columns(map) : PASSDOKU_OK;
    for (const struct region *region = map->regions; region < end; region++)
        add_region(map, region);
    map->height = map->rows;
    map->rows = map->letters = 0;
    return status;
}

/* ---- Splitting a file into maps, and these into letters ---- */

static passdoku_status add_letter(struct map *map, int row, int column, const struct token *token)
{
    struct region fresh = {.line = map->line, .top = row, .left = column}, *region = map->regions;
    if (token->size >= SYMBOL_SIZE)
        return REFUSE(map, map->line, "a region's name has over %d bytes", SYMBOL_SIZE - 1);
    memcpy(fresh.name, token->text, token->size);
    map->at[row][column] = NULL;
    if (!fresh.name[strspn(fresh.name, ".-_")])
        return PASSDOKU_OK;
    if (map->height && !map->is_cell[row][column])
        return REFUSE(map, map->line, "r%dc%d has a letter, but is no cell of the first map",
                      row + 1, column + 1);

    while (region < map->regions + map->letters && strcmp(region->name, fresh.name) != 0)
        region++;
    if (region == map->regions + MAX_REGIONS)
        return REFUSE(map, map->line, "a layout may have at most %d regions", MAX_REGIONS);
    if (region == map->regions + map->letters)
        map->regions[map->letters++] = fresh;
    region->cells++;
    map->at[row][column] = region;
    map->is_cell[row][column] = true;
    return PASSDOKU_OK;
}

/* A further map ends by itself, as soon as it is as tall as the first. */
static passdoku_status add_row(struct map *map, const struct token *tokens, int count)
{
    if (count > MAX_SIDE || map->rows == MAX_SIDE)
        return REFUSE(map, map->line, "a map may have at most %d rows and columns", MAX_SIDE);
    if (map->columns && count != map->columns)
        return REFUSE(map, map->line,
                      "%d places, but the rows above have %d; write . where no cell is", count,
                      map->columns);
    map->columns = count;
    passdoku_status status = PASSDOKU_OK;
    for (int column = 0; !status && column < count; column++)
        status = add_letter(map, map->rows, column, &tokens[column]);
    return !status && ++map->rows == map->height ? end_map(map) : status;
}

/* Jigsaws are often passed around on one line. Gaps rather show a row of grids that overlap. */
static int folded_width(const struct map *map)
{
    const struct row *row = &map->row;
    bool wide_row = row->count == map->columns;
    for (int i = 0; !map->columns && row->count <= MAX_SIDE && i < row->count; i++)
        wide_row |= row->tokens[i].kind <= TOKEN_EMPTY && !row->tokens[i].rare;
    for (int side = 9; !map->rows && !wide_row && side <= MAX_SYMBOLS; side++)
        if (side * side == row->count)
            return side;
    return row->count;
}

/* Groups of characters would be of one length, and hardly come twice running. */
static bool has_names(const struct row *row)
{
    for (int i = 1; i < MIN(row->count, MAX_TOKENS); i++) {
        const struct token *token = &row->tokens[i];
        if (strchr(".-_", *token->text) || strchr(".-_", *token[-1].text))
            continue;
        if (token->size != token[-1].size || !memcmp(token->text, token[-1].text, token->size))
            return true;
    }
    return false;
}

/* "NW NW NE NE" has a word for each cell, but "AAAA BBBB CCCC DDDD" a character. */
static void split(struct row *row, const char *line, int columns)
{
    const size_t size = before_comment(line);
    const char separator = find_separator(line, 2);
    row_split(row, line, size, (struct symbols){0}, separator ? separator : WORDS);
    const bool words =
        columns ? row->count == columns : row->count >= MIN_SYMBOLS && has_names(row);
    if (!separator && !words)
        row_split(row, line, size, (struct symbols){0}, CHARACTERS);
}

/* In a further map, a line of dashes may also be a row without any region. */
static bool is_decoration(const struct map *map, const char *text)
{
    if (!text[strspn(text, "- ")])
        return !map->height || map->row.count != map->columns;
    return (is_border(text, true) && strpbrk(text, "+|=")) || strncmp(text, "```", 3) == 0 ||
           strncmp(text, "sep=", 4) == 0;
}

static passdoku_status read_line(struct map *map, const char *line)
{
    const char *text = line + strspn(line, " ");
    if (!*text || is_comment(text)) { /* a blank line may also part the bands of a square */
        const bool ends = !map->height && map->rows && (*text || map->rows >= map->columns);
        return ends ? end_map(map) : PASSDOKU_OK;
    }
    split(&map->row, line, map->columns);
    if (row_failed(&map->row))
        return FAIL_NO_MEMORY(map->context);
    if (is_decoration(map, text))
        return PASSDOKU_OK;
    passdoku_status status = PASSDOKU_OK;
    for (int at = 0, width = folded_width(map); !status && at < map->row.count; at += width)
        status = add_row(map, map->row.tokens + at, width);
    return status;
}

static passdoku_status read_lines(struct map *map, struct line_reader *input)
{
    struct buffer plain = {0};
    passdoku_status status = PASSDOKU_OK;
    size_t size, total = 0;
    for (const char *line; !status && (line = line_reader_next(input, &size)); plain.size = 0) {
        map->line++;
        add_plain(&plain, line, size);
        const char *text = buffer_string(&plain);
        if ((total += size + 1) > (size_t)MAX_MAP_MIB << 20)
            status = REFUSE(map, map->line, "a file of maps may have at most %d MiB", MAX_MAP_MIB);
        else if (is_binary(line, size))
            status = REFUSE(map, map->line, "this is not text in %s", "UTF-8 or UTF-16");
        else
            status = plain.failed ? FAIL_NO_MEMORY(map->context) : read_line(map, text);
    }
    buffer_free(&plain);
    if (!status && map->height && map->rows)
        return REFUSE(map, map->line, "the last map has %d rows, but the first has %d", map->rows,
                      map->height);
    return status || map->height ? status : end_map(map);
}

passdoku_status read_map(passdoku_context *context, passdoku_layout **layout,
                         struct line_reader *input, int size)
{
    struct map *map = calloc(1, sizeof *map);
    if (!map)
        return FAIL_NO_MEMORY(context);
    map->context = context;
    map->size = size;
    passdoku_status status = read_lines(map, input);
    if (!status)
        status = layout_of_user(context, layout, &map->builder);
    row_free(&map->row);
    free(map);
    return status;
}
