/* A search tree, which no choice of puzzles can make slow. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "passdoku/canon.h"

struct passdoku_form_set {
    void *tree;
};

struct member {
    passdoku_form form; /* first, so that a form can be compared with a member */
    uint64_t place;
};

static int compare_forms(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(passdoku_form));
}

passdoku_status passdoku_form_set_new(passdoku_context *context, passdoku_form_set **set)
{
    *set = calloc(1, sizeof **set);
    return *set ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

passdoku_status passdoku_form_set_add(passdoku_context *context, uint64_t *first,
                                      passdoku_form_set *set, const passdoku_form *form,
                                      uint64_t place)
{
    *first = place;
    struct member *member = malloc(sizeof *member);
    if (!member)
        return FAIL_NO_MEMORY(context);
    *member = (struct member){*form, place};
    struct member *const *kept = tsearch(member, &set->tree, compare_forms);
    if (kept)
        *first = (*kept)->place;
    if (!kept || *kept != member)
        free(member);
    return kept ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

void passdoku_form_set_free(passdoku_form_set *set)
{
    while (set && set->tree) {
        struct member *root = *(struct member **)set->tree;
        tdelete(root, &set->tree, compare_forms);
        free(root);
    }
    free(set);
}
