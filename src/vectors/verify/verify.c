/* Checking a file of vectors: first its structure, which is quick, and then each test. */
#include "passdoku/vectors.h"

#include <errno.h>

#include "base/json_limit.h"
#include "base/text/line_reader.h"
#include "vectors/verify/compare.h"
#include "vectors/verify/vector.h"

enum { MAX_FILE_MIB = 64 };

struct verifier {
    passdoku_context *context;
    passdoku_kdf limit;
    size_t passed, total;
    passdoku_progress *progress; /* the caller's */
    void *user;
};

/* The work within a vector reports too, in its own units. The caller hears only of vectors. */
static bool report_vectors(void *user, uint64_t done, uint64_t total)
{
    const struct verifier *verifier = user;
    (void)done, (void)total;
    return !verifier->progress ||
           verifier->progress(verifier->user, verifier->passed, verifier->total);
}

static passdoku_status report(const struct verifier *verifier)
{
    return context_progress(verifier->context, verifier->passed, verifier->total);
}

static passdoku_status read_text(passdoku_context *context, struct line_reader *input)
{
    if (line_reader_peek(input, (size_t)MAX_FILE_MIB << 20) >= 0)
        return BAD(context, "over %d MiB; split it", MAX_FILE_MIB);
    if (input->status == PASSDOKU_NO_MEMORY)
        return FAIL_NO_MEMORY(context);
    if (input->status)
        return FAIL(context, input->status, "cannot read the input");
    return json_check_bulk(context, buffer_span(&input->text));
}

static passdoku_status parse_text(passdoku_context *context, json_t **suite, const char *text,
                                  size_t size)
{
    json_error_t error;
    errno = 0; /* jansson takes a string that it has no memory for as a mistake in the text */
    *suite = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (*suite)
        return PASSDOKU_OK;
    if (errno == ENOMEM || json_error_code(&error) == json_error_out_of_memory || !*error.text)
        return FAIL_NO_MEMORY(context);
    return BAD(context, "line %d: not JSON: %s", error.line, error.text);
}

static passdoku_status read_suite(passdoku_context *context, json_t **suite, passdoku_reader in)
{
    struct line_reader input = {.reader = in};
    passdoku_status status = read_text(context, &input);
    if (!status)
        status = parse_text(context, suite, line_reader_ahead(&input), line_reader_left(&input));
    line_reader_free(&input);
    return status;
}

static const char *type_of(const json_t *group)
{
    return json_string_value(json_object_get(group, "type"));
}

static passdoku_status count_group(passdoku_context *context, size_t *total, const json_t *group,
                                   size_t number)
{
    const json_t *tests = json_object_get(group, "tests");
    if (!type_of(group) || !json_is_array(tests))
        return BAD(context, "group %zu needs a string \"type\" and a list \"tests\"", number);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        if (!json_is_integer(json_object_get(test, "tcId")) || !json_object_get(test, "input"))
            return BAD(context,
                       "group %zu: test %zu needs a whole number \"tcId\" and an \"input\"", number,
                       i + 1);
    }
    *total += json_array_size(tests);
    return PASSDOKU_OK;
}

static passdoku_status count_tests(passdoku_context *context, size_t *total, const json_t *suite)
{
    const char *algorithm = json_string_value(json_object_get(suite, "algorithm"));
    const json_t *stated = json_object_get(suite, "numberOfTests");
    const json_t *groups = json_object_get(suite, "testGroups");
    if (!algorithm || !json_is_integer(stated) || !json_is_array(groups))
        return BAD(context, "not a file of vectors: it needs a string \"algorithm\", a whole "
                            "number \"numberOfTests\" and a list \"testGroups\"");
    if (strcmp(algorithm, "passdoku/1") != 0)
        return BAD(context, "these vectors are for \"%.40s\"", algorithm);

    for (size_t i = 0; i < json_array_size(groups); i++) {
        const passdoku_status status =
            count_group(context, total, json_array_get(groups, i), i + 1);
        if (status)
            return status;
    }
    if (*total == 0)
        return BAD(context, "there is no test in it");
    if (json_integer_value(stated) != (json_int_t)*total)
        return FAIL(context, PASSDOKU_DAMAGED,
                    "numberOfTests differs: the file says %" JSON_INTEGER_FORMAT " but holds %zu",
                    json_integer_value(stated), *total);
    return PASSDOKU_OK;
}

static passdoku_status verify_test(const struct verifier *verifier, const json_t *test,
                                   const char *type)
{
    static const char *const parts[] = {"result", "output"};
    passdoku_context *context = verifier->context;
    json_t *ours;
    passdoku_status status =
        vector_compute(context, &ours, type, json_object_get(test, "input"), verifier->limit);
    for (size_t i = 0; !status && i < COUNT(parts); i++)
        status = compare_json(context, parts[i], json_object_get(test, parts[i]),
                              json_object_get(ours, parts[i]));
    json_decref(ours);
    if (!status || status == PASSDOKU_NO_MEMORY || status == PASSDOKU_CANCELLED)
        return status;
    return FAIL(context, status, "%.20s test %" JSON_INTEGER_FORMAT ": %s", type,
                json_integer_value(json_object_get(test, "tcId")), context->message);
}

static passdoku_status verify_groups(struct verifier *verifier, const json_t *groups)
{
    for (size_t g = 0; g < json_array_size(groups); g++) {
        const json_t *group = json_array_get(groups, g), *tests = json_object_get(group, "tests");
        for (size_t t = 0; t < json_array_size(tests); t++, verifier->passed++) {
            passdoku_status status = report(verifier);
            if (status ||
                (status = verify_test(verifier, json_array_get(tests, t), type_of(group))))
                return status;
        }
    }
    return report(verifier);
}

passdoku_status passdoku_vectors_verify(passdoku_context *context, size_t *count,
                                        passdoku_reader in, const passdoku_kdf *limit)
{
    struct verifier verifier = {context, kdf_or(limit, PASSDOKU_KDF_FILE_LIMIT),
                                .progress = context->progress, .user = context->user};
    json_t *suite = NULL;
    passdoku_status status = read_suite(context, &suite, in);
    if (!status)
        status = count_tests(context, &verifier.total, suite);
    if (!status) {
        passdoku_set_progress(context, report_vectors, &verifier);
        status = verify_groups(&verifier, json_object_get(suite, "testGroups"));
        passdoku_set_progress(context, verifier.progress, verifier.user);
    }
    json_decref(suite);
    *count = status ? 0 : verifier.passed;
    return status;
}
