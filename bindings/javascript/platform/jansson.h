/* As much of jansson as the library's readers call. Each function does what jansson's does. */
#ifndef JAVASCRIPT_PLATFORM_JANSSON_H
#define JAVASCRIPT_PLATFORM_JANSSON_H

#include <stdbool.h>
#include <stddef.h>

typedef struct json_t json_t;
typedef long long json_int_t;
#define JSON_INTEGER_FORMAT "lld"

/* json.ts has these numbers too. */
typedef enum {
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_INTEGER,
    JSON_REAL,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} json_type;

/* The other flags are always in force. */
enum {
    JSON_DISABLE_EOF_CHECK = 1,
    JSON_REJECT_DUPLICATES = 0,
    JSON_DECODE_ANY = 0,
    JSON_ENCODE_ANY = 0,
    JSON_ENSURE_ASCII = 0
};

enum json_error_code {
    json_error_unknown,
    json_error_out_of_memory,
    json_error_premature_end_of_input,
    json_error_invalid_syntax,
    json_error_numeric_overflow
};

typedef struct {
    int line, position;
    char text[160];
    enum json_error_code code;
} json_error_t;

#define json_error_code(error) ((error)->code)

json_t *json_loadb(const char *text, size_t size, size_t flags, json_error_t *error);
json_t *json_loads(const char *text, size_t flags, json_error_t *error);
size_t json_dumpb(const json_t *value, char *text, size_t size, size_t flags);

json_t *json_incref(json_t *value);
void json_decref(json_t *value);
int json_equal(const json_t *a, const json_t *b);

bool json_has_type(const json_t *value, json_type type);
#define json_is_null(value) json_has_type(value, JSON_NULL)
#define json_is_false(value) json_has_type(value, JSON_FALSE)
#define json_is_true(value) json_has_type(value, JSON_TRUE)
#define json_is_boolean(value) (json_is_false(value) || json_is_true(value))
#define json_is_integer(value) json_has_type(value, JSON_INTEGER)
#define json_is_number(value) (json_is_integer(value) || json_has_type(value, JSON_REAL))
#define json_is_string(value) json_has_type(value, JSON_STRING)
#define json_is_array(value) json_has_type(value, JSON_ARRAY)
#define json_is_object(value) json_has_type(value, JSON_OBJECT)

json_t *json_true(void);
json_t *json_integer(json_int_t number);
json_int_t json_integer_value(const json_t *value);
double json_number_value(const json_t *value);
const char *json_string_value(const json_t *value);
size_t json_string_length(const json_t *value);

json_t *json_array(void);
size_t json_array_size(const json_t *array);
json_t *json_array_get(const json_t *array, size_t index);
int json_array_append(json_t *array, json_t *item);
int json_array_append_new(json_t *array, json_t *item);

json_t *json_object(void);
size_t json_object_size(const json_t *object);
json_t *json_object_get(const json_t *object, const char *key);
int json_object_set_nocheck(json_t *object, const char *key, json_t *value);
int json_object_del(json_t *object, const char *key);

void *json_object_iter(json_t *object);
void *json_object_iter_next(json_t *object, void *member);
const char *json_object_iter_key(void *member);
json_t *json_object_iter_value(void *member);

#define json_object_foreach(object, key, value)                                                    \
    for (void *key##_at = json_object_iter(object);                                                \
         ((key) = json_object_iter_key(key##_at)) && ((value) = json_object_iter_value(key##_at)); \
         key##_at = json_object_iter_next(NULL, key##_at))

#endif
