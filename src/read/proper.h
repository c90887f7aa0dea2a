/* Tells the right place of a grid from a wrong one, which is all but never a proper puzzle. */
#ifndef READ_PROPER_H
#define READ_PROPER_H

#include "read/window.h"

/* Whether a short search finds just one solution. It must hold no more symbols than its size. */
bool is_proper(const struct pile *pile, struct window window);

#endif
