/* A chapter whose puzzles are generated. */
#ifndef BOOK_CONTENTS_FROM_RECIPES_H
#define BOOK_CONTENTS_FROM_RECIPES_H

#include "book/contents/collector.h"

passdoku_status collect_from_recipes(struct collector *collector);

#endif
