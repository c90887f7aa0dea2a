/* Layouts from and to JavaScript, which keeps them packed. */
#ifndef NATIVE_LAYOUT_H
#define NATIVE_LAYOUT_H

#include "native/call.h"

/* Lends that of the argument "layout" or "layoutFile", or NULL. It must agree with any "size". */
passdoku_status take_layout(struct call *call, const passdoku_layout **layout);

/* The box of "size" and "box", or zeros. */
passdoku_status take_box(struct call *call, passdoku_box *box);

/* Lends such a layout, or else gives such a box. */
passdoku_status take_layout_or_box(struct call *call, const passdoku_layout **layout,
                                   passdoku_box *box);

/* Replies with its size and box, and with a variant or NULL. */
void put_shape(struct call *call, const passdoku_layout *layout, const char *variant);

/* Replies with the object "layout", and packs it as the output. */
passdoku_status put_layout(struct call *call, const passdoku_layout *layout);

#endif
