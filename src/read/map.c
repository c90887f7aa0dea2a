/* Cuts a file into maps, and these into letters. read/chart.c says what they mean. */
#include "read/map.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "grid/identity.h"
#include "read/chart.h"
#include "read/fields.h"
#include "read/line.h"
#include "read/row.h"
#include "text/plain.h"

enum { MAX_MAP_MIB = 4 };

struct atlas {
    passdoku_context *context;
    int size;
    uint64_t line;
    struct row row;
    struct chart first, further, *chart; /* the last is the one being read */
    struct draft draft;
};

#define REFUSE(atlas, format, ...)                                                                 \
    FAIL((atlas)->context, PASSDOKU_BAD_ARGUMENT, "line %" PRIu64 ": " format, (atlas)->line,      \
         __VA_ARGS__)

static passdoku_status find_letter(struct atlas *atlas, int16_t *letter, const struct token *token)
{
    struct chart *chart = atlas->chart;
    char name[SYMBOL_SIZE] = {0};
    if (token->size >= SYMBOL_SIZE)
        return REFUSE(atlas, "a region's name has over %d bytes", SYMBOL_SIZE - 1);
    memcpy(name, token->text, token->size);
    *letter = NO_LETTER;
    if (!name[strspn(name, ".-_")])
        return PASSDOKU_OK;
    for (*letter = 0; *letter < chart->letters; ++*letter)
        if (strcmp(chart->names[*letter], name) == 0)
            return PASSDOKU_OK;
    if (chart->letters == MAX_REGIONS)
        return REFUSE(atlas, "a layout may have at most %d regions", MAX_REGIONS);
    memcpy(chart->names[chart->letters++], name, sizeof name);
    return PASSDOKU_OK;
}

/* A further map ends by itself, as soon as it is as tall as the first. */
static passdoku_status end_map(struct atlas *atlas)
{
    const passdoku_status status =
        atlas->chart == &atlas->first
            ? chart_pieces(atlas->context, &atlas->draft, &atlas->first, atlas->size)
            : chart_extras(atlas->context, &atlas->draft, atlas->chart, &atlas->first);
    atlas->chart = &atlas->further;
    atlas->chart->rows = atlas->chart->letters = 0;
    return status;
}

static passdoku_status add_row(struct atlas *atlas, const struct token *tokens, int count)
{
    struct chart *chart = atlas->chart;
    if (count > MAX_SIDE || chart->rows == MAX_SIDE)
        return REFUSE(atlas, "a map may have at most %d rows and columns", MAX_SIDE);
    if (atlas->first.rows && count != atlas->first.columns)
        return REFUSE(atlas, "%d places, but the rows above have %d; write . where no cell is",
                      count, atlas->first.columns);
    chart->columns = count;
    chart->lines[chart->rows] = atlas->line;
    passdoku_status status = PASSDOKU_OK;
    for (int i = 0; !status && i < count; i++)
        status = find_letter(atlas, &chart->letter[chart->rows][i], &tokens[i]);
    chart->rows++;
    return !status && chart != &atlas->first && chart->rows == atlas->first.rows ? end_map(atlas)
                                                                                 : status;
}

/* Jigsaws are often passed around with all their letters on one line. */
static int folded_width(const struct atlas *atlas)
{
    const struct row *row = &atlas->row;
    bool wide_row = atlas->first.rows && row->count == atlas->first.columns;
    for (int i = 0; !atlas->first.rows && row->count <= MAX_SIDE && i < row->count; i++)
        wide_row |= row->tokens[i].kind <= TOKEN_EMPTY; /* as grids that overlap have */
    for (int side = 9; !atlas->chart->rows && !wide_row && side <= MAX_SYMBOLS; side++)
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
static bool cut(struct atlas *atlas, const char *line)
{
    struct row *row = &atlas->row;
    const size_t size = before_comment(line);
    const char separator = find_separator(line, 2);
    row_cut(row, line, size, (struct symbols){0}, separator ? separator : WORDS);
    const bool words = atlas->first.rows ? row->count == atlas->first.columns
                                         : row->count >= MIN_SYMBOLS && has_names(row);
    if (!separator && !words)
        row_cut(row, line, size, (struct symbols){0}, CHARACTERS);
    return !row_failed(row);
}

/* In a further map, a line of dashes may also be a row without any region. */
static bool is_decoration(const struct atlas *atlas, const char *text)
{
    const bool dashes = !text[strspn(text, "- ")];
    if (dashes && atlas->chart == &atlas->further)
        return atlas->row.count != atlas->first.columns;
    return dashes || (is_wall(text) && strpbrk(text, "+|=")) || strncmp(text, "```", 3) == 0 ||
           strncmp(text, "sep=", 4) == 0;
}

static passdoku_status read_line(struct atlas *atlas, const char *line)
{
    const char *text = line + strspn(line, " ");
    const struct chart *first = &atlas->first;
    if (!*text || is_comment(text)) { /* a blank line may also part the bands of a square */
        const bool ends = *text ? first->rows : first->rows && first->rows >= first->columns;
        return ends && atlas->chart == first ? end_map(atlas) : PASSDOKU_OK;
    }
    if (!cut(atlas, line))
        return FAIL_NO_MEMORY(atlas->context);
    if (is_decoration(atlas, text))
        return PASSDOKU_OK;
    passdoku_status status = PASSDOKU_OK;
    for (int at = 0, width = folded_width(atlas); !status && at < atlas->row.count; at += width)
        status = add_row(atlas, atlas->row.tokens + at, width);
    return status;
}

static passdoku_status read_lines(struct atlas *atlas, struct feed *feed)
{
    struct buffer plain = {0};
    passdoku_status status = PASSDOKU_OK;
    size_t size, total = 0;
    for (const char *line; !status && (line = feed_line(feed, &size)); plain.size = 0) {
        atlas->line++;
        add_plain(&plain, line, size);
        const char *text = buffer_string(&plain);
        if ((total += size + 1) > (size_t)MAX_MAP_MIB << 20)
            status = REFUSE(atlas, "a file of maps may have at most %d MiB", MAX_MAP_MIB);
        else if (is_binary(line, size))
            status = REFUSE(atlas, "this is not text in %s", "UTF-8 or UTF-16");
        else
            status = plain.failed ? FAIL_NO_MEMORY(atlas->context) : read_line(atlas, text);
    }
    buffer_free(&plain);
    if (!status && atlas->chart == &atlas->first)
        return end_map(atlas);
    if (!status && atlas->chart->rows)
        return REFUSE(atlas, "the last map has %d rows, but the first has %d", atlas->chart->rows,
                      atlas->first.rows);
    return status;
}

passdoku_status read_map(passdoku_context *context, struct layout **layout, struct feed *feed,
                         int size)
{
    struct atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas)
        return FAIL_NO_MEMORY(context);
    atlas->context = context;
    atlas->size = size;
    atlas->chart = &atlas->first;
    passdoku_status status = read_lines(atlas, feed);
    if (!status)
        status = layout_of_user(context, layout, &atlas->draft);
    row_free(&atlas->row);
    free(atlas);
    return status;
}
