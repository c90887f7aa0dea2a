#include "tour/strands.h"

#include <stdlib.h>
#include <string.h>

#include "tour/rhombus.h"

bool strands_new(struct strands *strands, struct cover *cover)
{
    /* A loop has at least four squares, and label 0, the path and a lone end are extra. */
    const size_t squares = (size_t)cover->squares;
    *strands = (struct strands){cover, .label = malloc(squares * sizeof *strands->label),
                                .list = malloc((squares / 4 + 3) * sizeof *strands->list)};
    return strands->label && strands->list;
}

void strands_free(struct strands *strands)
{
    free(strands->label);
    free(strands->list);
}

/* Labels squares up to an end, or until the loop is closed. */
static void follow(struct strands *strands, int square, unsigned ahead)
{
    const struct cover *cover = strands->cover;
    const int first = square, label = strands->label[square];
    while (ahead) {
        const int move = lowest(ahead);
        if ((square += cover->offset[move]) == first)
            return;
        strands->label[square] = label;
        ahead = cover->links[square] ^ only(reverse_of(move));
    }
}

static void label_squares(struct strands *strands)
{
    const struct cover *cover = strands->cover;
    memset(strands->label, 0, (size_t)cover->squares * sizeof *strands->label);
    int labels = 0;
    strands->list[0] = (struct strand){0};
    for (int square = 0; square < cover->squares; square++) {
        if (strands->label[square] || !cover->wants[square])
            continue;
        strands->label[square] = ++labels;
        strands->list[labels] = (struct strand){.parent = labels};
        for (uint64_t links = cover->links[square]; links;) {
            const int move = take_lowest(&links);
            if (!strands->label[square + cover->offset[move]])
                follow(strands, square, only(move));
        }
    }
    strands->count = strands->labels = labels;
}

int strand_of(struct strands *strands, int square)
{
    struct strand *list = strands->list;
    int label = strands->label[square];
    while (list[label].parent != label)
        label = list[label].parent = list[list[label].parent].parent;
    return label;
}

static bool joins(void *user, int top, int bottom)
{
    struct strands *strands = user;
    if (strands->label[top] == strands->label[bottom])
        return false;
    const int one = strand_of(strands, top), other = strand_of(strands, bottom);
    strands->list[MAX(one, other)].parent = MIN(one, other);
    strands->count -= one != other;
    return one != other;
}

bool strands_join(struct strands *strands)
{
    label_squares(strands);
    if (strands->count > 1)
        cover_sweep(strands->cover, joins, strands);
    return strands->count == 1;
}

void strands_draw_gaps(struct strands *strands, struct stream *stream, int spared)
{
    const struct cover *cover = strands->cover;
    const int spared_label = spared == NO_SQUARE ? 0 : strand_of(strands, spared);
    for (int square = 0; square < cover->squares; square++) {
        const int label = strand_of(strands, square);
        struct strand *strand = &strands->list[label];
        for (uint64_t moves = label == spared_label ? 0 : cover->loose[square]; moves;) {
            const int move = take_lowest(&moves);
            if (strand_of(strands, square + cover->offset[move]) != label &&
                stream_below(stream, (uint32_t)++strand->gaps) == 0) {
                strand->square = square;
                strand->move = move;
            }
        }
    }
}

void strands_take_detours(struct strands *strands)
{
    for (const struct strand *strand = strands->list + 1; strand <= strands->list + strands->labels;
         strand++)
        if (strand->gaps)
            cover_detour(strands->cover, strand->square, strand->move);
}
