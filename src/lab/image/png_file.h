/* Reading a PNG file as a small grey picture. */
#ifndef LAB_IMAGE_PNG_FILE_H
#define LAB_IMAGE_PNG_FILE_H

#include "lab/image/picture.h"

struct png_file {
    int width, height;      /* in the file */
    struct picture picture; /* over white, and scaled down to PICTURE_MAX_SIDE */
};

/* Ends the experiment unless the bytes are a whole PNG within the limits. */
struct png_file png_file_read(struct lab *lab, struct span bytes);

#endif
