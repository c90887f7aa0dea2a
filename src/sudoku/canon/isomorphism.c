/* nauty declares names such as `bit` that are ours too, so little else may be included here. */
#include "sudoku/canon/isomorphism.h"

#include <nauty/traces.h>

static void list_neighbours(sparsegraph *sparse, const struct coloured_graph *source)
{
    const size_t vertices = (size_t)source->vertices, ends = 2 * source->edge_count;
    SG_ALLOC(*sparse, vertices, ends, "passdoku");
    sparse->nv = source->vertices;
    sparse->nde = ends;

    memset(sparse->d, 0, vertices * sizeof *sparse->d);
    for (size_t i = 0; i < ends; i++)
        sparse->d[source->edges[i / 2].ends[i % 2]]++;
    for (size_t vertex = 0, sum = 0; vertex < vertices; vertex++)
        sparse->v[vertex] = sum += (size_t)sparse->d[vertex];
    for (size_t i = 0; i < ends; i++) {
        const int *edge = source->edges[i / 2].ends;
        sparse->e[--sparse->v[edge[i % 2]]] = edge[1 - i % 2];
    }
}

/* Vertex order[i] of the source is vertex i of the form. `spare` holds two numbers for each. */
static void find_form(sparsegraph *form, int *order, int *spare,
                      const struct coloured_graph *source)
{
    const int vertices = source->vertices;
    int *colour_goes_on = spare, *orbits = spare + vertices;
    for (int vertex = 0; vertex < vertices; vertex++) {
        order[vertex] = vertex;
        colour_goes_on[vertex] =
            vertex + 1 < vertices && source->colours[vertex + 1] == source->colours[vertex];
    }
    DEFAULTOPTIONS_TRACES(options);
    options.getcanon = TRUE;
    options.defaultptn = FALSE;

    SG_DECL(sparse);
    list_neighbours(&sparse, source);
    Traces(&sparse, order, colour_goes_on, orbits, &options, &(TracesStats){0}, form);
    SG_FREE(sparse);
}

passdoku_status find_isomorphism(passdoku_context *context, bool *found, int *map,
                                 const struct coloured_graph *a, const struct coloured_graph *b)
{
    const size_t vertices = (size_t)a->vertices;
    int *numbers = calloc(4 * vertices, sizeof *numbers);
    if (!numbers)
        return FAIL_NO_MEMORY(context);
    int *order_a = numbers, *order_b = order_a + vertices, *spare = order_b + vertices;

    SG_DECL(form_a);
    SG_DECL(form_b);
    find_form(&form_a, order_a, spare, a);
    find_form(&form_b, order_b, spare, b);
    *found = aresame_sg(&form_a, &form_b);
    for (size_t i = 0; i < vertices; i++)
        map[order_a[i]] = order_b[i];

    SG_FREE(form_a);
    SG_FREE(form_b);
    traces_freedyn();
    nausparse_freedyn();
    schreier_freedyn();
    free(numbers);
    return PASSDOKU_OK;
}
