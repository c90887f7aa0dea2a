#include "vectors/verify/compare.h"

#include <stdio.h>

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
passdoku_status compare_json(passdoku_context *context, const char *path, json_t *theirs,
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
        return compare_json(context, inner, json_array_get(theirs, i), json_array_get(ours, i));
    }
    if (json_is_object(theirs) && json_is_object(ours)) {
        const char *name = first_unlike(ours, theirs);
        name = name ? name : first_unlike(theirs, ours);
        snprintf(inner, sizeof inner, "%s.%.40s", path, name);
        return compare_json(context, inner, json_object_get(theirs, name),
                            json_object_get(ours, name));
    }
    return differ(context, path, theirs, ours);
}
