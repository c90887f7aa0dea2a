/* Keystreams under the lab's key. A mask is dug once, however many designs and experiments use it.
 */
#ifndef LAB_KEYSTREAMS_H
#define LAB_KEYSTREAMS_H

#include "lab/lab.h"

/* Ends the experiment if `count` bits under each of so many keys would take too many digs. */
void lab_check_cost(struct lab *lab, const struct design *design, passdoku_box box, size_t keys,
                    size_t count);

/* The first `count` bits of a design's keystream. */
struct bits lab_design_bits(struct lab *lab, const struct design *design, passdoku_box box,
                            size_t count);

/* Those of the lab's own design. */
struct bits lab_keystream(struct lab *lab, passdoku_box box, size_t count);

/* Its first `count` blocks. */
struct bits lab_blocks(struct lab *lab, passdoku_box box, size_t count);

/* The digs that the first `count` bits of a design's keystream take. */
uint64_t lab_digs(struct lab *lab, const struct design *design, passdoku_box box, size_t count);

#endif
