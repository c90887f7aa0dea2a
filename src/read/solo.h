/* The game ids of Simon Tatham's Solo, such as "2x2:b1_2h3a4a". */
#ifndef READ_SOLO_H
#define READ_SOLO_H

#include "read/intake.h"

/* Where a line has one, or NULL. It may be the end of a link. */
const char *find_solo(const char *line);

void read_solo(struct intake *intake, struct entry entry, const char *id);

#endif
