#include "lab/image/scores.h"

#include <math.h>
#include <stdlib.h>

static double correlation(struct picture picture, int right, int down)
{
    int64_t n = 0, sum_a = 0, sum_b = 0, sum_aa = 0, sum_bb = 0, sum_ab = 0;
    for (int y = 0; y + down < picture.height; y++)
        for (int x = 0; x + right < picture.width; x++, n++) {
            const int64_t a = picture.pixels[y * picture.width + x];
            const int64_t b = picture.pixels[(y + down) * picture.width + x + right];
            sum_a += a;
            sum_b += b;
            sum_aa += a * a;
            sum_bb += b * b;
            sum_ab += a * b;
        }
    const double spread =
        sqrt((double)(n * sum_aa - sum_a * sum_a) * (double)(n * sum_bb - sum_b * sum_b));
    return spread > 0 ? (double)(n * sum_ab - sum_a * sum_b) / spread : NAN;
}

struct scores scores_of(struct picture picture)
{
    struct scores scores = {.horizontal = correlation(picture, 1, 0),
                            .vertical = correlation(picture, 0, 1),
                            .diagonal = correlation(picture, 1, 1)};
    for (size_t i = 0; i < picture_size(picture); i++)
        scores.histogram[picture.pixels[i]]++;

    const double size = (double)picture_size(picture), level = size / GREYS;
    for (int grey = 0; grey < GREYS; grey++) {
        const double count = scores.histogram[grey];
        scores.entropy += count > 0 ? count / size * log2(size / count) : 0;
        scores.chi_square += (count - level) * (count - level) / level;
    }
    return scores;
}

struct difference difference_of(struct picture a, struct picture b)
{
    double changed = 0, distance = 0;
    for (size_t i = 0; i < picture_size(a); i++) {
        changed += a.pixels[i] != b.pixels[i];
        distance += abs(a.pixels[i] - b.pixels[i]);
    }
    const double size = (double)picture_size(a);
    return (struct difference){changed / size, distance / WHITE / size};
}
