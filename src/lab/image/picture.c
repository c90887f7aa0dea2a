#include "lab/image/picture.h"

#include <math.h>
#include <stdlib.h>

struct picture picture_new(struct pool *pool, int width, int height)
{
    return (struct picture){width, height, POOL_NEW(pool, uint8_t, (size_t)width * (size_t)height)};
}

struct picture picture_xor(struct pool *pool, struct picture picture, struct bits keystream)
{
    const size_t size = picture_size(picture);
    picture.pixels = pool_grown(pool, picture.pixels, size, size, 1);
    bits_xor_repeated(picture.pixels, 8 * size, keystream);
    return picture;
}

static uint8_t house_grey(int x, int y)
{
    enum { ROOF = 40, GRASS = 90, DOOR = 130, SKY = 190, WALL = 235, MIDDLE = 104 };
    const int aside = abs(x - MIDDLE);
    if (hypot(x - 210, y - 46) < 30)
        return WHITE;
    if (y < 116)
        return aside < (y - 40) * 6 / 5 ? ROOF : SKY;
    if (aside >= 72 || y >= 220)
        return y < 190 ? SKY : GRASS;
    if (abs(x - 72) < 18 && y >= 148)
        return DOOR;
    return abs(x - 134) < 20 && abs(y - 162) < 20 ? ROOF : WALL;
}

struct picture picture_of_house(struct pool *pool)
{
    const struct picture house = picture_new(pool, PICTURE_MAX_SIDE, PICTURE_MAX_SIDE);
    for (int y = 0; y < house.height; y++)
        for (int x = 0; x < house.width; x++)
            house.pixels[y * house.width + x] = house_grey(x, y);
    return house;
}
