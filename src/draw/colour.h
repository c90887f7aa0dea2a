/* Colours, as 0xRRGGBB. */
#ifndef DRAW_COLOUR_H
#define DRAW_COLOUR_H

#include <math.h>
#include <stdint.h>

enum { BLACK = 0x000000, INK = 0x1c1c1c, PAPER = 0xffffff, FAINT = 0xe2e2e2 };

/* The colour that lies a share, from 0 to 1, of the way between two. */
static inline uint32_t blend(uint32_t from, uint32_t to, double share)
{
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |=
            (uint32_t)lround((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
            << shift;
    return colour;
}

/* The grey that is as light. */
static inline uint32_t grey_of(uint32_t colour)
{
    return (30 * (colour >> 16) + 59 * (colour >> 8 & 255) + 11 * (colour & 255)) / 100 * 0x010101;
}

#endif
