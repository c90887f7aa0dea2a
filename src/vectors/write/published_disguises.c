/* The vectors of disguises. */
#include "vectors/write/published.h"

void add_disguises(json_t *tests)
{
    static const struct {
        const char *comment, *box;
        uint32_t number;
    } examples[] = {
        {"the smallest", "2x2", 1},
        {"the usual size", "3x3", 1},
        {"the second", "3x3", 2},
        {"the third", "3x3", 3},
        {"the fourth", "3x3", 4},
        {"a large number", "3x3", UINT32_MAX},
        {"wide boxes", "2x3", 1},
        {"wide boxes, the second", "2x3", 2},
        {"wide boxes, the third", "2x3", 3},
        {"tall boxes", "3x2", 1},
        {"tall boxes, the second", "3x2", 2},
        {"tall boxes are not transposed, though the draw is 1", "3x2", 3},
        {"12x12", "3x4", 1},
        {"16x16", "4x4", 1},
        {"16x16 with wide boxes is not transposed, though the draw is 1", "2x8", 1},
        {"the largest", "8x8", 1},
    };
    for (size_t i = 0; i < COUNT(examples); i++)
        suite_add(tests, NULL, examples[i].comment,
                  json_pack("{so ss sI}", "key", json_of_bytes(published_key, KEY_SIZE), "box",
                            examples[i].box, "number", (json_int_t)examples[i].number));
}
