/* A grey picture. As a message it is its pixels, row by row. */
#ifndef LAB_IMAGE_PICTURE_H
#define LAB_IMAGE_PICTURE_H

#include "lab/lab.h"

enum { GREYS = 256, WHITE = GREYS - 1, PICTURE_MAX_SIDE = 256 };

struct picture {
    int width, height;
    uint8_t *pixels;
};

static inline size_t picture_size(struct picture picture)
{
    return (size_t)picture.width * (size_t)picture.height;
}

static inline struct bits picture_bits(struct picture picture)
{
    return bits_of(picture.pixels, 8 * picture_size(picture));
}

/* A black one. */
struct picture picture_new(struct pool *pool, int width, int height);

/* Encrypts or decrypts a copy. A keystream that is too short is repeated. */
struct picture picture_xor(struct pool *pool, struct picture picture, struct bits keystream);

/* A house in six greys, for those who bring no picture. */
struct picture picture_of_house(struct pool *pool);

#endif
