#include "sudoku/canon/disguise.h"

#include <inttypes.h>
#include <stdio.h>

void disguise_spell(char line[RECIPE_LINE_SIZE], passdoku_box box, uint64_t number)
{
    snprintf(line, RECIPE_LINE_SIZE, "passdoku/1 disguise box=%dx%d number=%" PRIu64, box.rows,
             box.columns, number);
}

static void draw_lines(uint8_t *lines, struct stream *stream, int chutes, int width)
{
    uint16_t outer[MAX_SYMBOLS], inner[MAX_SYMBOLS];
    stream_shuffled(stream, outer, chutes);
    for (int chute = 0; chute < chutes; chute++) {
        stream_shuffled(stream, inner, width);
        for (int i = 0; i < width; i++)
            *lines++ = (uint8_t)(outer[chute] * width + inner[i]);
    }
}

void disguise_draw(passdoku_transformation *disguise, const uint8_t key[KEY_SIZE], passdoku_box box,
                   uint64_t number)
{
    char line[RECIPE_LINE_SIZE];
    struct stream stream;
    disguise_spell(line, box, number);
    stream_start(&stream, key, line);

    transformation_start(disguise, box);
    disguise->transposed = stream_below(&stream, 2) == 1 && box.rows == box.columns;
    draw_lines(disguise->lines[ROWS], &stream, box.columns, box.rows);
    draw_lines(disguise->lines[COLUMNS], &stream, box.rows, box.columns);
    uint16_t symbols[MAX_SYMBOLS];
    stream_shuffled(&stream, symbols, box_symbols(box));
    for (int symbol = 0; symbol < box_symbols(box); symbol++)
        disguise->symbols[symbol + 1] = (uint8_t)(symbols[symbol] + 1);
    passdoku_wipe(&stream, sizeof stream);
}
