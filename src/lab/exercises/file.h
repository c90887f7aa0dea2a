/* A list of the files of a set of exercises. */
#ifndef LAB_EXERCISES_FILE_H
#define LAB_EXERCISES_FILE_H

#include "base/buffer.h"

struct exercise_file {
    const char *name;
    struct span content;
    const struct exercise_file *next;
};

#endif
