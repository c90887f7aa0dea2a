/*
 * The browser's JSON.parse judges and decodes the scalars. It cannot be given the whole text: it
 * moves keys such as "2" to the front, hides repeated keys, takes 1.0 for 1, rounds large integers,
 * and often does not say where an error lies.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "json_value.h"

enum { MAX_DEPTH = 256 }; /* jansson's 2048 would overflow the engine's own stack */
enum { MAX_SHOWN = 20 };  /* as in jansson */

/* json.ts has it. Returns a json_type or -1. A string is never longer than its token. */
int host_json_scalar(char *string, double *real, const char *token, size_t size);

struct lexer {
    const char *text, *end;
    const char *token; /* the next one, which is empty at the end */
    size_t size;
    json_error_t *error;
};

static bool is_among(char c, const char *characters)
{
    return c && strchr(characters, c);
}

/* A token is a string, a punctuator, or a run of anything else. */
static void advance(struct lexer *lexer)
{
    const char *at = lexer->token + lexer->size, *end = lexer->end;
    lexer->error->position = (int)(at - lexer->text); /* after a success, where the value ends */
    while (at < end && is_among(*at, " \t\r\n"))
        at++;
    lexer->token = at;
    if (at < end && *at == '"') {
        while (++at < end && *at != '"' && *at != '\n')
            at += *at == '\\' && at + 1 < end;
        at += at < end && *at == '"';
    } else if (at < end && !is_among(*at++, "[]{},:")) {
        while (at < end && !is_among(*at, "[]{},:\" \t\r\n"))
            at++;
    }
    lexer->size = (size_t)(at - lexer->token);
}

static bool starts_with(const struct lexer *lexer, const char *characters)
{
    return lexer->size && is_among(*lexer->token, characters);
}

static bool accept(struct lexer *lexer, const char *punctuator)
{
    const bool found = starts_with(lexer, punctuator);
    if (found)
        advance(lexer);
    return found;
}

static json_t *fail(struct lexer *lexer, enum json_error_code code, const char *why)
{
    json_error_t *error = lexer->error;
    *error = (json_error_t){1, (int)(lexer->token + lexer->size - lexer->text), .code = code};
    for (const char *at = lexer->text; at < lexer->token; at++)
        error->line += *at == '\n';
    if (!lexer->size && code == json_error_invalid_syntax)
        error->code = json_error_premature_end_of_input;
    snprintf(error->text, sizeof error->text,
             !lexer->size              ? "%s near end of file"
             : lexer->size > MAX_SHOWN ? "%s"
                                       : "%s near '%.*s'",
             why, (int)lexer->size, lexer->token);
    return NULL;
}

static json_t *refuse(struct lexer *lexer, const char *why)
{
    return fail(lexer, json_error_invalid_syntax, why);
}

static json_t *no_memory(struct lexer *lexer)
{
    return fail(lexer, json_error_out_of_memory, "out of memory");
}

static json_t *load_scalar(struct lexer *lexer)
{
    json_t *value = json_new(JSON_INTEGER, lexer->size + 1);
    if (!value)
        return no_memory(lexer);
    const bool is_digit = lexer->size == 1 && starts_with(lexer, "0123456789"); /* most are */
    const int type = is_digit
                         ? JSON_INTEGER
                         : host_json_scalar(value->string, &value->real, lexer->token, lexer->size);
    value->type = (json_type)type;
    value->size = strlen(value->string);
    errno = 0;
    if (type == JSON_INTEGER)
        value->integer = strtoll(memcpy(value->string, lexer->token, lexer->size), NULL, 10);
    if (type >= 0 && !errno)
        return value;
    free(value);
    return type < 0 ? refuse(lexer, "invalid token")
                    : fail(lexer, json_error_numeric_overflow, "too big integer");
}

static json_t *load_value(struct lexer *lexer, int depth);

static json_t *load_item(struct lexer *lexer, json_t *array, int depth)
{
    json_t *item = load_value(lexer, depth);
    json_t *result = !item ? NULL : json_array_append(array, item) ? no_memory(lexer) : array;
    json_decref(item);
    return result;
}

static json_t *load_member(struct lexer *lexer, json_t *object, int depth)
{
    json_t *key =
        starts_with(lexer, "\"") ? load_scalar(lexer) : refuse(lexer, "string or '}' expected");
    json_t *value = NULL, *result = NULL;
    if (key && json_object_get(object, key->string)) {
        refuse(lexer, "duplicate object key");
    } else if (key) {
        advance(lexer);
        value = accept(lexer, ":") ? load_value(lexer, depth) : refuse(lexer, "':' expected");
    }
    if (value)
        result = json_object_set_nocheck(object, key->string, value) ? no_memory(lexer) : object;
    json_decref(key);
    json_decref(value);
    return result;
}

/* Stops at the closing bracket. */
static json_t *load_container(struct lexer *lexer, int depth)
{
    const bool is_array = starts_with(lexer, "[");
    const char *close = is_array ? "]" : "}";
    json_t *container = is_array ? json_array() : json_object();
    json_t *result = container ? container : no_memory(lexer);
    advance(lexer);
    for (bool more = !starts_with(lexer, close); result && more; more = accept(lexer, ","))
        result = (is_array ? load_item : load_member)(lexer, container, depth);
    if (result && !starts_with(lexer, close))
        result = refuse(lexer, is_array ? "']' expected" : "'}' expected");
    if (!result)
        json_decref(container);
    return result;
}

static json_t *load_value(struct lexer *lexer, int depth)
{
    if (depth == MAX_DEPTH)
        return refuse(lexer, "maximum parsing depth reached");
    if (!lexer->size || starts_with(lexer, "]},:"))
        return refuse(lexer, "unexpected token");
    json_t *value =
        starts_with(lexer, "[{") ? load_container(lexer, depth + 1) : load_scalar(lexer);
    advance(lexer);
    return value;
}

json_t *json_loadb(const char *text, size_t size, size_t flags, json_error_t *error)
{
    struct lexer lexer = {text, text + size, text, 0, error ? error : &(json_error_t){0}};
    advance(&lexer);
    json_t *value = load_value(&lexer, 0);
    if (!value || !lexer.size || flags & JSON_DISABLE_EOF_CHECK)
        return value;
    json_decref(value);
    return refuse(&lexer, "end of file expected");
}

json_t *json_loads(const char *text, size_t flags, json_error_t *error)
{
    return json_loadb(text, strlen(text), flags, error);
}
