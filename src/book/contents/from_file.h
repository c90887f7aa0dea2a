/* A chapter whose puzzles come from a file, in that file's order. */
#ifndef BOOK_CONTENTS_FROM_FILE_H
#define BOOK_CONTENTS_FROM_FILE_H

#include "book/contents/collector.h"

passdoku_status collect_from_file(struct collector *collector);

#endif
