/* Other programs' own ways to put a puzzle into a line. */
#ifndef READ_FOREIGN_H
#define READ_FOREIGN_H

#include "read/intake.h"

struct foreign_format {
    const char *(*find)(const char *line); /* where the first one starts, or NULL */
    void (*take)(struct intake *intake, struct entry entry, const char *start);
};

extern const struct foreign_format hodoku_format, short_link_format, solo_format;

#endif
