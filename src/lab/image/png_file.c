#include "lab/image/png_file.h"

#include <cairo/cairo.h>
#include <errno.h>
#include <string.h>

#include "base/context.h"

enum { LONGEST_SIDE = 32767 /* cairo's */, MAX_MEGAPIXELS = 64 };

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define HEADER_START SIGNATURE "\0\0\0\rIHDR"
#define DAMAGED "is a PNG that is damaged or cut short"

static bool starts_with(struct span file, const char *start, size_t size)
{
    return file.size >= size && memcmp(file.bytes, start, size) == 0;
}

/* A small file can declare a picture of gigabytes, so this comes before any decoding. */
static passdoku_status check_header(passdoku_context *context, struct span file)
{
    const size_t size_at = sizeof HEADER_START - 1;
    if (!starts_with(file, SIGNATURE, strlen(SIGNATURE)))
        return BAD(context, file.size ? "is not a PNG; save the picture as PNG first"
                                      : "is empty, and not a PNG");
    if (!starts_with(file, HEADER_START, size_at) || file.size < size_at + 8)
        return BAD(context, DAMAGED);

    const uint64_t sides = bits_word(bits_of(file.bytes + size_at, 64), 0);
    const unsigned long long width = sides >> 32, height = sides & UINT32_MAX;
    if (MAX(width, height) > LONGEST_SIDE || width * height > MAX_MEGAPIXELS * 1000000ULL)
        return BAD(context,
                   "has %llux%llu pixels, but the limit is %d million, and %d on a side; scale "
                   "it down first",
                   width, height, MAX_MEGAPIXELS, LONGEST_SIDE);
    return PASSDOKU_OK;
}

static cairo_status_t take_bytes(void *user, unsigned char *to, unsigned count)
{
    struct span *rest = user;
    if (count > rest->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(to, rest->bytes, count);
    *rest = (struct span){rest->bytes + count, rest->size - count};
    return CAIRO_STATUS_SUCCESS;
}

/* In thousandths of a grey, by the weights of ITU-R BT.601. */
static uint32_t luma(uint32_t colour)
{
    return 299 * (colour >> 16 & 255) + 587 * (colour >> 8 & 255) + 114 * (colour & 255);
}

/* Painting turns whatever format cairo has chosen into plain colours. */
static const uint32_t *paint_row(cairo_t *row, cairo_surface_t *image, int y)
{
    cairo_set_source_rgb(row, 1, 1, 1);
    cairo_paint(row);
    cairo_set_source_surface(row, image, 0, -y);
    cairo_paint(row);
    cairo_surface_flush(cairo_get_target(row));
    return cairo_status(row) ? NULL : (void *)cairo_image_surface_get_data(cairo_get_target(row));
}

/* Each pixel becomes the mean of those that fall into it. Returns false if memory ran out. */
static bool shrink(struct picture small, cairo_surface_t *image, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, 1);
    cairo_t *row = cairo_create(surface);
    cairo_surface_destroy(surface);
    for (int line = 0, y = 0; line < small.height && !cairo_status(row); line++) {
        uint64_t sums[PICTURE_MAX_SIDE] = {0}, counts[PICTURE_MAX_SIDE] = {0};
        for (; y * small.height / height == line; y++) {
            const uint32_t *colours = paint_row(row, image, y);
            for (int x = 0; colours && x < width; x++) {
                sums[x * small.width / width] += luma(colours[x]);
                counts[x * small.width / width]++;
            }
        }
        for (int x = 0; x < small.width && counts[x]; x++)
            small.pixels[line * small.width + x] = (uint8_t)((sums[x] / counts[x] + 500) / 1000);
    }
    const bool painted = !cairo_status(row);
    cairo_destroy(row);
    return painted;
}

static int scaled(int side, int longest)
{
    return longest <= PICTURE_MAX_SIDE ? side
                                       : MAX((side * PICTURE_MAX_SIDE + longest / 2) / longest, 1);
}

struct png_file png_file_read(struct lab *lab, struct span bytes)
{
    lab_must(lab, check_header(lab->context, bytes));
    errno = 0; /* cairo 1.16 gives the same status for damage as for a lack of memory */
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(take_bytes, &bytes);
    if (cairo_surface_status(image)) {
        pool_must_have_memory(lab->pool, errno != ENOMEM);
        lab_must(lab, BAD(lab->context, DAMAGED));
    }
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image), longest = MAX(width, height);
    const struct picture small =
        picture_new(lab->pool, scaled(width, longest), scaled(height, longest));
    const bool shrunk = shrink(small, image, width, height);
    cairo_surface_destroy(image);
    pool_must_have_memory(lab->pool, shrunk);
    return (struct png_file){width, height, small};
}
