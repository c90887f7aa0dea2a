#include "support/published.h"

#include <jansson.h>

#include "support/test.h"

struct buffer published_part(const char *name, size_t first, size_t count)
{
    char path[64];
    snprintf(path, sizeof path, "vectors/%s.json", name);
    json_t *suite = json_load_file(path, 0, NULL), *kept = json_array();
    json_t *group = json_array_get(json_object_get(suite, "testGroups"), 0);
    for (size_t i = 0; i < count; i++)
        json_array_append(kept, json_array_get(json_object_get(group, "tests"), first - 1 + i));
    assert_int_equal(json_array_size(kept), count);
    json_object_set_new(group, "tests", kept);
    json_object_set_new(suite, "numberOfTests", json_integer((json_int_t)count));

    struct buffer text = {0};
    const size_t size = json_dumpb(suite, NULL, 0, 0);
    json_dumpb(suite, buffer_extend(&text, size), size, 0);
    json_decref(suite);
    return text;
}
