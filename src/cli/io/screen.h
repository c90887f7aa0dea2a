/* Keeps binary data, which can upset or take over a terminal, from reaching one. */
#ifndef CLI_IO_SCREEN_H
#define CLI_IO_SCREEN_H

#include "base/buffer.h"

/* Set `next`, and zero the rest. */
struct screen {
    passdoku_writer next;
    struct buffer waiting; /* what may be the start of a character that the next write ends */
};

/* Passes on UTF-8 with no control character but tab, CR and LF. At anything else it fails. */
passdoku_writer screen_writer(struct screen *screen);

/* Dies if the data ended inside a character. */
void screen_finish(struct screen *screen);

#endif
