/* Checking a suite of vectors, and naming the first value that differs. */
#include <stdio.h>
#include <string.h>

#include "base/json_limit.h"
#include "vectors/suite.h"

enum { PATH_SIZE = 96, EXCERPT = 16 };

static const char *excerpt(char text[EXCERPT + 8], const json_t *value, size_t from)
{
    if (!value)
        return "nothing";
    if (json_is_string(value))
        snprintf(text, EXCERPT + 8, "\"%.*s%s\"", EXCERPT, json_string_value(value) + from,
                 json_string_length(value) > from + EXCERPT ? "..." : "");
    else if (json_is_integer(value))
        snprintf(text, EXCERPT + 8, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else
        return json_is_array(value) ? "a list" : "another kind of value";
    return text;
}

static passdoku_status differ(passdoku_context *context, const char *path, const json_t *theirs,
                              const json_t *ours)
{
    char place[48] = "", their_text[EXCERPT + 8], our_text[EXCERPT + 8];
    size_t from = 0;
    if (json_is_string(theirs) && json_is_string(ours) && json_string_length(ours) > EXCERPT) {
        while (json_string_value(theirs)[from] == json_string_value(ours)[from])
            from++;
        snprintf(place, sizeof place, " from character %zu on", from + 1);
    }
    return FAIL(context, PASSDOKU_DAMAGED, "%s differs%s: the file has %s, passdoku computes %s",
                path, place, excerpt(their_text, theirs, from), excerpt(our_text, ours, from));
}

/* The first member of `one` that `other` does not have alike, or NULL. */
static const char *first_unlike(json_t *one, const json_t *other)
{
    const char *name;
    json_t *member;
    json_object_foreach (one, name, member) {
        if (!json_equal(member, json_object_get(other, name)))
            return name;
    }
    return NULL;
}

/* Goes in the order of our output, which is the order in which the values are computed. */
static passdoku_status compare(passdoku_context *context, const char *path, json_t *theirs,
                               json_t *ours)
{
    if (json_equal(theirs, ours))
        return PASSDOKU_OK;
    char inner[PATH_SIZE];

    if (json_is_array(theirs) && json_is_array(ours)) {
        size_t i = 0;
        while (json_equal(json_array_get(theirs, i), json_array_get(ours, i)))
            i++;
        snprintf(inner, sizeof inner, "%s[%zu]", path, i);
        return compare(context, inner, json_array_get(theirs, i), json_array_get(ours, i));
    }
    if (json_is_object(theirs) && json_is_object(ours)) {
        const char *name = first_unlike(ours, theirs);
        name = name ? name : first_unlike(theirs, ours);
        snprintf(inner, sizeof inner, "%s.%.40s", path, name);
        return compare(context, inner, json_object_get(theirs, name), json_object_get(ours, name));
    }
    return differ(context, path, theirs, ours);
}

static passdoku_status verify_test(passdoku_context *context, json_t *test, const char *type,
                                   passdoku_kdf limit)
{
    json_int_t id;
    json_t *input;
    json_error_t error;
    if (json_unpack_ex(test, &error, 0, "{sI so}", "tcId", &id, "input", &input) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a test is malformed: %s", error.text);

    json_t *ours = json_pack("{sO}", "input", input);
    passdoku_status status = vector_complete(context, ours, type, limit);
    static const char *const parts[] = {"result", "output"};
    for (size_t i = 0; !status && i < COUNT(parts); i++)
        status = compare(context, parts[i], json_object_get(test, parts[i]),
                         json_object_get(ours, parts[i]));
    json_decref(ours);
    if (!status)
        return status;

    char why[sizeof context->message];
    memcpy(why, context->message, sizeof why);
    return FAIL(context, status, "%.20s test %" JSON_INTEGER_FORMAT ": %s", type, id, why);
}

static passdoku_status verify_groups(passdoku_context *context, size_t *count, json_t *suite,
                                     passdoku_kdf limit)
{
    const char *algorithm, *type;
    json_int_t stated, found = 0;
    json_t *groups, *tests;
    json_error_t error;
    if (json_unpack_ex(suite, &error, 0, "{ss sI so}", "algorithm", &algorithm, "numberOfTests",
                       &stated, "testGroups", &groups) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "not a file of vectors: %s", error.text);
    if (strcmp(algorithm, "passdoku/1") != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "these vectors are for \"%.40s\"", algorithm);

    for (size_t g = 0; g < json_array_size(groups); g++) {
        if (json_unpack_ex(json_array_get(groups, g), &error, 0, "{ss so}", "type", &type, "tests",
                           &tests) != 0)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "group %zu: %s", g + 1, error.text);
        for (size_t t = 0; t < json_array_size(tests); t++, found++) {
            passdoku_status status = verify_test(context, json_array_get(tests, t), type, limit);
            if (status)
                return status;
        }
    }
    if (found == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no test in it");
    if (found != stated)
        return FAIL(context, PASSDOKU_DAMAGED,
                    "numberOfTests differs: the file says %" JSON_INTEGER_FORMAT
                    " but holds %" JSON_INTEGER_FORMAT,
                    stated, found);
    *count += (size_t)found;
    return PASSDOKU_OK;
}

passdoku_status suite_verify(passdoku_context *context, size_t *count, struct span text,
                             passdoku_kdf limit)
{
    passdoku_status status = json_check_bulk(context, text);
    if (status)
        return status;
    json_error_t error;
    json_t *suite = json_loadb(text.size ? (const char *)text.bytes : "", text.size,
                               JSON_REJECT_DUPLICATES, &error);
    if (!suite)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "line %d: not JSON: %s", error.line,
                    error.text);
    status = verify_groups(context, count, suite, limit);
    json_decref(suite);
    return status;
}
