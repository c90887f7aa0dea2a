/* The title page, the copyright page and the contents. */
#ifndef BOOK_TYPESET_FRONT_MATTER_H
#define BOOK_TYPESET_FRONT_MATTER_H

#include "book/typeset/typesetter.h"

void set_front_matter(struct typesetter *book);

#endif
