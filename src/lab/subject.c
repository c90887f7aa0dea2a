#include "lab/subject.h"

struct subject subject_of(const struct report *report)
{
    const struct design *design = report->design;
    const bool raw = design->count == 0 && design->kind != CHACHA_BLOCKS;
    const bool mask_mode = raw && design->kind == STANDARD_MASKS;
    return (struct subject){raw, mask_mode, mask_mode ? "masks" : report_design(report, design),
                            raw ? "mask" : "block"};
}
