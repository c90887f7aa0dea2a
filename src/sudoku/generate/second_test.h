/* A pass of the dig may ask a stronger test about each orbit that its rules would keep. */
#ifndef SUDOKU_GENERATE_SECOND_TEST_H
#define SUDOKU_GENERATE_SECOND_TEST_H

#include "sudoku/grid/layout.h"

/* It sees the mask as it stands by then. */
struct second_test {
    bool (*can_go)(void *user, struct list orbit); /* may be NULL */
    void *user;
};

static inline bool second_test_passes(struct second_test second_test, struct list orbit)
{
    return second_test.can_go && second_test.can_go(second_test.user, orbit);
}

#endif
