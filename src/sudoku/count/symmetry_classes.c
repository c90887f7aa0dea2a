#include "sudoku/count/symmetry_classes.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

enum { MOST_MAPS = 1296 }; /* 3!^4 */

/* All maps of one axis that keep the chutes together, in rising order. */
struct group {
    int lines, width;
    size_t count;
    struct line_map maps[MOST_MAPS];
    uint16_t class_size[MOST_MAPS]; /* 0 unless the map is the first of its class */
};

static void list_maps(struct group *group, struct line_map map, int line, uint64_t unused)
{
    if (!unused)
        group->maps[group->count++] = map;
    for (uint64_t left = unused; left;) {
        map.to[line] = (uint8_t)take_lowest(&left);
        if (stray_line(map.to, line + 1, group->width) < 0)
            list_maps(group, map, line + 1, unused ^ bit(map.to[line]));
    }
}

/* The map as it looks when the lines have the names that `by` gives them. */
static struct line_map conjugate(struct line_map map, struct line_map by, int lines)
{
    struct line_map result = {0};
    for (int line = 0; line < lines; line++)
        result.to[by.to[line]] = by.to[map.to[line]];
    return result;
}

static int compare_maps(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct line_map));
}

static void make_group(struct group *group, passdoku_box box, enum grid_axis axis)
{
    *group = (struct group){.lines = box_symbols(box), .width = chute_width(box, axis)};
    list_maps(group, (struct line_map){0}, 0, first_bits(group->lines));
    bool seen[MOST_MAPS] = {0};
    for (size_t first = 0; first < group->count; first++) {
        for (size_t by = seen[first] ? group->count : 0; by < group->count; by++) {
            const struct line_map map =
                conjugate(group->maps[first], group->maps[by], group->lines);
            const struct line_map *found =
                bsearch(&map, group->maps, group->count, sizeof map, compare_maps);
            group->class_size[first] += !seen[found - group->maps];
            seen[found - group->maps] = true;
        }
    }
}

/* Picks maps that commute with this one. Spread out like this, a few lead to most of the others. */
static void pick_commuting(struct line_map *picks, size_t wanted, const struct group *group,
                           struct line_map map)
{
    uint16_t commuting[MOST_MAPS] = {0};
    size_t count = 1;
    for (size_t by = 1; by < group->count; by++) {
        const struct line_map image = conjugate(map, group->maps[by], group->lines);
        if (compare_maps(&image, &map) == 0)
            commuting[count++] = (uint16_t)by;
    }
    for (size_t i = 0; i < wanted; i++)
        picks[i] = group->maps[commuting[(i + 1) * (i + 1) * 7919 / 13 % count]];
}

static struct symmetry_class straight_class(const struct group *groups, struct line_map rows,
                                            struct line_map columns, uint64_t symmetries)
{
    struct symmetry_class class = {.first = {false, {rows, columns}}, .symmetries = symmetries};
    struct line_map picks[AXES][COMMUTING];
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        pick_commuting(picks[axis], COMMUTING, &groups[axis], class.first.lines[axis]);
    for (int i = 0; i < COMMUTING; i++) {
        const enum grid_axis axis = i % 2 ? ROWS : COLUMNS;
        class.commuting[i] =
            (struct grid_symmetry){false, {groups[ROWS].maps[0], groups[COLUMNS].maps[0]}};
        class.commuting[i].lines[axis] = picks[axis][i / 2];
    }
    return class;
}

/* Every symmetry that transposes is conjugate to one that then moves only the columns. */
static struct symmetry_class transposing_class(const struct group *group, struct line_map columns,
                                               uint64_t symmetries)
{
    struct symmetry_class class = {.first = {true, {group->maps[0], columns}},
                                   .symmetries = symmetries};
    struct line_map picks[COMMUTING];
    pick_commuting(picks, COMMUTING, group, columns);
    for (int i = 0; i < COMMUTING; i++)
        class.commuting[i] = (struct grid_symmetry){false, {picks[i], picks[i]}};
    return class;
}

static size_t list_rotations(struct symmetry_class *classes, const struct group *groups,
                             bool square)
{
    const struct line_map still = groups->maps[0], reversed = groups->maps[groups->count - 1];
    classes[0] = straight_class(groups, still, still, 1);
    classes[1] = straight_class(groups, reversed, reversed, 1);
    if (square)
        classes[2] = transposing_class(groups, reversed, 2);
    return square ? 3 : 2;
}

size_t list_symmetry_classes(struct symmetry_class classes[MOST_SYMMETRY_CLASSES], passdoku_box box,
                             bool only_rotations)
{
    struct group groups[AXES];
    const struct group *rows = &groups[ROWS], *columns = &groups[COLUMNS];
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        make_group(&groups[axis], box, axis);
    const bool square = box.rows == box.columns;
    if (only_rotations)
        return list_rotations(classes, groups, square);

    size_t count = 0;
    for (size_t r = 0; r < rows->count; r++)
        for (size_t c = square ? r : 0; c < columns->count; c++) {
            /* Transposing joins the classes (r, c) and (c, r). */
            const uint64_t symmetries =
                (uint64_t)rows->class_size[r] * columns->class_size[c] * (square && r != c ? 2 : 1);
            if (symmetries)
                classes[count++] =
                    straight_class(groups, rows->maps[r], columns->maps[c], symmetries);
        }
    for (size_t c = 0; square && c < columns->count; c++)
        if (columns->class_size[c])
            classes[count++] = transposing_class(columns, columns->maps[c],
                                                 columns->class_size[c] * (uint64_t)rows->count);
    return count;
}
