/* What jansson.h keeps opaque. */
#ifndef JAVASCRIPT_PLATFORM_JSON_VALUE_H
#define JAVASCRIPT_PLATFORM_JSON_VALUE_H

#include "base/buffer.h"
#include "jansson.h"

struct json_t {
    json_type type;
    size_t references;
    size_t size; /* of a string, an array or an object */
    union {
        json_int_t integer;
        double real;
        struct buffer items; /* pointers */
        struct {
            struct member *first, *last;
            void *by_key; /* for tsearch */
        };
    };
    char string[];
};

/* With room for a string of that many bytes. */
json_t *json_new(json_type type, size_t room);

#endif
