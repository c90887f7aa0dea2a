#include "json_value.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"

struct member {
    const char *key; /* first, so that a pointer to a key can stand for a member in a search */
    json_t *value;
    struct member *next;
};

json_t *json_new(json_type type, size_t room)
{
    json_t *value = calloc(1, sizeof *value + room);
    if (value)
        value->type = type;
    return json_incref(value);
}

json_t *json_incref(json_t *value)
{
    if (value)
        value->references++;
    return value;
}

static void free_member(void *member)
{
    json_decref(((struct member *)member)->value);
    free(member);
}

void json_decref(json_t *value)
{
    if (!value || --value->references)
        return;
    for (size_t i = 0; i < json_array_size(value); i++)
        json_decref(json_array_get(value, i));
    if (json_is_array(value))
        buffer_free(&value->items);
    if (json_is_object(value))
        tdestroy(value->by_key, free_member);
    free(value);
}

bool json_has_type(const json_t *value, json_type type)
{
    return value && value->type == type;
}

/* ---- Scalars ---- */

json_t *json_true(void)
{
    static json_t truth = {JSON_TRUE, .references = 1};
    return json_incref(&truth);
}

json_t *json_integer(json_int_t number)
{
    json_t *value = json_new(JSON_INTEGER, 0);
    if (value)
        value->integer = number;
    return value;
}

json_int_t json_integer_value(const json_t *value)
{
    return json_is_integer(value) ? value->integer : 0;
}

double json_number_value(const json_t *value)
{
    return json_has_type(value, JSON_REAL) ? value->real : (double)json_integer_value(value);
}

const char *json_string_value(const json_t *value)
{
    return json_is_string(value) ? value->string : NULL;
}

size_t json_string_length(const json_t *value)
{
    return json_is_string(value) ? value->size : 0;
}

/* ---- Arrays ---- */

json_t *json_array(void)
{
    return json_new(JSON_ARRAY, 0);
}

size_t json_array_size(const json_t *array)
{
    return json_is_array(array) ? array->size : 0;
}

json_t *json_array_get(const json_t *array, size_t index)
{
    return index < json_array_size(array) ? ((json_t **)(void *)array->items.bytes)[index] : NULL;
}

int json_array_append(json_t *array, json_t *item)
{
    json_t **end = array && item ? buffer_extend(&array->items, sizeof(json_t *)) : NULL;
    if (!end)
        return -1;
    *end = json_incref(item);
    array->size++;
    return 0;
}

int json_array_append_new(json_t *array, json_t *item)
{
    const int failure = json_array_append(array, item);
    json_decref(item);
    return failure;
}

/* ---- Objects ---- */

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static struct member *find(const json_t *object, const char *key)
{
    struct member **found =
        json_is_object(object) ? tfind(&key, &object->by_key, compare_keys) : NULL;
    return found ? *found : NULL;
}

json_t *json_object(void)
{
    return json_new(JSON_OBJECT, 0);
}

size_t json_object_size(const json_t *object)
{
    return json_is_object(object) ? object->size : 0;
}

json_t *json_object_get(const json_t *object, const char *key)
{
    return json_object_iter_value(find(object, key));
}

static struct member *add_member(json_t *object, const char *key)
{
    const size_t size = strlen(key) + 1;
    struct member *member = object ? malloc(sizeof *member + size) : NULL;
    if (member)
        *member = (struct member){.key = memcpy(member + 1, key, size)};
    if (!member || !tsearch(member, &object->by_key, compare_keys)) {
        free(member);
        return NULL;
    }
    *(object->last ? &object->last->next : &object->first) = member;
    return object->last = member;
}

int json_object_set_nocheck(json_t *object, const char *key, json_t *value)
{
    struct member *member = find(object, key);
    if (!member && !(member = add_member(object, key)))
        return -1;
    json_t *old = member->value;
    member->value = json_incref(value);
    object->size += !old;
    json_decref(old);
    return 0;
}

/* The member stays in its place without a value, and is skipped. */
int json_object_del(json_t *object, const char *key)
{
    struct member *member = find(object, key);
    if (!member || !member->value)
        return -1;
    json_decref(member->value);
    member->value = NULL;
    object->size--;
    return 0;
}

static struct member *skip_deleted(struct member *member)
{
    while (member && !member->value)
        member = member->next;
    return member;
}

void *json_object_iter(json_t *object)
{
    return json_is_object(object) ? skip_deleted(object->first) : NULL;
}

void *json_object_iter_next(json_t *object, void *member)
{
    (void)object;
    return skip_deleted(((struct member *)member)->next);
}

const char *json_object_iter_key(void *member)
{
    return member ? ((struct member *)member)->key : NULL;
}

json_t *json_object_iter_value(void *member)
{
    return member ? ((struct member *)member)->value : NULL;
}

/* ---- Values as a whole ---- */

int json_equal(const json_t *a, const json_t *b)
{
    const char *key;
    json_t *value;
    if (!a || !json_has_type(b, a->type) || a->size != b->size)
        return false;
    for (size_t i = 0; i < json_array_size(a); i++)
        if (!json_equal(json_array_get(a, i), json_array_get(b, i)))
            return false;
    json_object_foreach ((json_t *)a, key, value)
        if (!json_equal(value, json_object_get(b, key)))
            return false;
    return json_is_string(a) ? strcmp(a->string, b->string) == 0
                             : json_integer_value(a) == json_integer_value(b) &&
                                   json_number_value(a) == json_number_value(b);
}

/* It serves only to show a wrong item in a message, so it leaves out what lies within one. */
size_t json_dumpb(const json_t *value, char *text, size_t size, size_t flags)
{
    static const char *const spellings[] = {"null", "false", "true", [JSON_ARRAY] = "[...]",
                                            "{...}"};
    struct buffer json = {0};
    (void)flags;
    if (json_is_integer(value))
        json_put_integer(&json, NULL, value->integer);
    else if (json_is_number(value))
        json_put_real(&json, NULL, value->real);
    else if (json_is_string(value))
        json_put_text(&json, NULL, value->string);
    else
        buffer_add_text(&json, spellings[value->type]);
    const size_t length = json.size;
    memcpy(text, buffer_string(&json), json.failed ? 0 : MIN(length, size));
    buffer_free(&json);
    return length;
}
