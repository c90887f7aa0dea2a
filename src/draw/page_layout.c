#include "draw/page_layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "draw/diagram_text.h"

enum { TITLE_SIZE = 17, CAPTION_SIZE = 11, RULES_SIZE = 9, ORIGIN_SIZE = 7 };
enum { GAP = 20, SMALL_GAP = 6, CAPTION_HEIGHT = 20, NUMBER_HEIGHT = 20, LARGEST_CELL = 110 };
enum { CROPPED_MARGIN = 20, CROPPED_SIDE = 540, CROPPED_SMALLEST = 24, CROPPED_LARGEST = 90 };
enum { FOOTER_INK = 0x505050 };

void typecase_open(struct typecase *type)
{
    type->title = script_open(TITLE_SIZE, true);
    type->number = script_open(CAPTION_SIZE, true);
    type->caption = script_open(CAPTION_SIZE, false);
    type->rules = script_open(RULES_SIZE, false);
    type->key_settings = script_open(ORIGIN_SIZE, false);
    stamps_open(&type->stamps);
}

void typecase_close(struct typecase *type)
{
    struct script *scripts[] = {type->title, type->number, type->caption, type->rules,
                                type->key_settings};
    for (size_t i = 0; i < COUNT(scripts); i++)
        script_close(scripts[i]);
    stamps_close(&type->stamps);
}

/* Sets a text at the bottom of `room`, which it leaves with what is above. */
static void set_low(cairo_t *pen, struct rectangle *room, struct script *script, const char *text)
{
    if (!*text)
        return;
    struct rectangle area = *room;
    room->height -= script_paragraph(script, NULL, area, ALIGN_LEFT, text).height;
    area.y += room->height;
    script_paragraph(script, pen, area, ALIGN_LEFT, text);
    room->height -= SMALL_GAP;
}

/* Sets all but the diagrams, or with no pen measures it. Returns the room that is left. */
static struct rectangle set_frame(cairo_t *pen, const struct leaf *leaf)
{
    const double margin = leaf->margin;
    struct rectangle room = {margin, margin, leaf->paper.width - 2 * margin,
                             leaf->paper.height - 2 * margin};
    if (*leaf->heading) {
        const double height =
            script_paragraph(leaf->type->title, pen, room, ALIGN_MIDDLE, leaf->heading).height;
        room.y += height + GAP / 2.0;
        room.height -= height + GAP / 2.0;
    }
    if (leaf->number) {
        char number[24];
        snprintf(number, sizeof number, "%" PRIu64, leaf->number);
        if (pen)
            script_write(leaf->type->rules, pen, leaf->paper.width / 2,
                         room.y + room.height - RULES_SIZE / 2.0, ALIGN_MIDDLE, number);
        room.height -= NUMBER_HEIGHT;
    }
    if (pen)
        pen_colour(pen, FOOTER_INK);
    set_low(pen, &room, leaf->type->key_settings, leaf->key_settings);
    set_low(pen, &room, leaf->type->rules, leaf->rules);
    if (*leaf->key_settings || *leaf->rules)
        room.height -= SMALL_GAP;
    return room;
}

static struct rectangle slot_of(struct rectangle room, int slots, int index)
{
    const int columns = slots > 6 ? 3 : slots > 2 ? 2 : 1, rows = slots / columns;
    const int row = index / columns, column = index % columns;
    const double across = (room.width + GAP) / columns, down = (room.height + GAP / 2.0) / rows;
    return (struct rectangle){room.x + column * across, room.y + row * down, across - GAP,
                              down - GAP / 2.0};
}

double cell_side_within(struct rectangle slot, struct extent extent)
{
    return fmin(fmin(slot.width / extent.columns, (slot.height - CAPTION_HEIGHT) / extent.rows),
                LARGEST_CELL);
}

struct rectangle leaf_slot(const struct leaf *leaf)
{
    return slot_of(set_frame(NULL, leaf), leaf->slots, 0);
}

void leaf_crop(struct leaf *leaf)
{
    const struct extent extent = sudoku_extent(diagram_next(leaf->diagrams, &(size_t){0}));
    const int side = MAX(MIN(CROPPED_SIDE / MAX(extent.rows, extent.columns), CROPPED_LARGEST),
                         CROPPED_SMALLEST);
    leaf->margin = CROPPED_MARGIN;
    leaf->paper =
        (struct paper){MAX(extent.columns * side, CROPPED_SIDE / 2) + 2 * leaf->margin, 0};
    leaf->paper.height = ceil(extent.rows * side + CAPTION_HEIGHT - set_frame(NULL, leaf).height);
}

/*
 * The number stands at the left and the tier at the right, and they shrink if they would meet.
 * A title gets what room is between them.
 */
static void set_caption(cairo_t *pen, struct typecase *type, const struct diagram *diagram,
                        struct rectangle line)
{
    char number[24];
    snprintf(number, sizeof number, "%" PRIu64, diagram->number);
    const char *tier = diagram->tier ? tier_names[diagram->tier] : "";
    const double left = script_width(type->number, number),
                 right = script_width(type->caption, tier);
    const double scale = fmin(line.width / (left + SMALL_GAP + right), 1);
    const double y = line.y + line.height - CAPTION_SIZE;
    pen_colour(pen, BLACK);
    script_stamp(type->number, pen, line.x + scale * left / 2, y, scale, number);
    script_stamp(type->caption, pen, line.x + line.width - scale * right / 2, y, scale, tier);

    const char *title = diagram_title(diagram);
    const double room = line.width - left - right - 2 * SMALL_GAP;
    if (*title && room > 2 * CAPTION_SIZE && script_covers(type->caption, title))
        script_write_within(type->caption, pen, line.x + left + SMALL_GAP, y, room, title);
}

void draw_leaf(cairo_t *pen, const struct leaf *leaf)
{
    pen_colour(pen, BLACK);
    const struct rectangle room = set_frame(pen, leaf);
    size_t at = 0;
    for (int index = 0; at < leaf->diagrams->size; index++) {
        const struct diagram *diagram = diagram_next(leaf->diagrams, &at);
        const struct extent extent = sudoku_extent(diagram);
        const struct rectangle slot = slot_of(room, leaf->slots, index);
        const double side = cell_side_within(slot, extent), width = side * extent.columns;
        const double spare = slot.height - CAPTION_HEIGHT - side * extent.rows;
        const double x = slot.x + (slot.width - width) / 2, y = slot.y + floor(spare / 3);
        set_caption(pen, leaf->type, diagram, (struct rectangle){x, y, width, CAPTION_HEIGHT});
        draw_sudoku(pen, &leaf->type->stamps, diagram,
                    (struct rectangle){x, y + CAPTION_HEIGHT, side, side}, leaf->answered);
    }
}
