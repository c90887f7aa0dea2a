#include "draw/page_layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { TITLE_SIZE = 17, CAPTION_SIZE = 11, RULES_SIZE = 9, RECIPE_SIZE = 7 };
enum { GAP = 20, SMALL_GAP = 6, CAPTION_HEIGHT = 20, NUMBER_HEIGHT = 20, LARGEST_CELL = 110 };
enum { CROPPED_MARGIN = 20, CROPPED_SIDE = 540, CROPPED_SMALLEST = 24, CROPPED_LARGEST = 90 };
enum { FOOTER_INK = 0x505050 };

#define LONG_RULES 0.1 /* of the page's height */

void page_fonts_init(struct page_fonts *fonts, struct canvas *canvas)
{
    fonts->title = text_run_new(canvas, TITLE_SIZE, true);
    fonts->number = text_run_new(canvas, CAPTION_SIZE, true);
    fonts->caption = text_run_new(canvas, CAPTION_SIZE, false);
    fonts->rules = text_run_new(canvas, RULES_SIZE, false);
    fonts->recipes = text_run_new(canvas, RECIPE_SIZE, false);
    symbol_glyphs_init(&fonts->glyphs, canvas);
}

void page_fonts_free(struct page_fonts *fonts)
{
    struct text_run *runs[] = {fonts->title, fonts->number, fonts->caption, fonts->rules,
                               fonts->recipes};
    for (size_t i = 0; i < COUNT(runs); i++)
        text_run_free(runs[i]);
    symbol_glyphs_free(&fonts->glyphs);
}

/* Draws a text at the bottom of `room`, which it leaves with what is above. */
static void draw_footer_text(struct canvas *canvas, struct rectangle *room, struct text_run *run,
                             const char *text)
{
    if (!*text)
        return;
    struct rectangle area = *room;
    room->height -= text_run_measure_paragraph(run, area, ALIGN_LEFT, text).height;
    area.y += room->height;
    if (canvas)
        text_run_draw_paragraph(run, area, ALIGN_LEFT, text);
    room->height -= SMALL_GAP;
}

/* Long rules are set as small as the recipes, where puzzles need the room. */
static struct text_run *rules_font(const struct page_layout *page, struct rectangle room)
{
    struct text_run *usual = page->fonts->rules;
    if (page->slots == 1 || !*page->rules)
        return usual;
    const double height = text_run_measure_paragraph(usual, room, ALIGN_LEFT, page->rules).height;
    return height > LONG_RULES * page->height ? page->fonts->recipes : usual;
}

/* Draws all but the diagrams, or with no canvas measures it. Returns the room that is left. */
static struct rectangle draw_frame(struct canvas *canvas, const struct page_layout *page)
{
    struct text_run *title = page->fonts->title;
    const double margin = page->margin;
    struct rectangle room = {margin, margin, page->width - 2 * margin, page->height - 2 * margin};
    if (*page->heading) {
        const double height =
            text_run_measure_paragraph(title, room, ALIGN_MIDDLE, page->heading).height;
        if (canvas)
            text_run_draw_paragraph(title, room, ALIGN_MIDDLE, page->heading);
        room.y += height + GAP / 2.0;
        room.height -= height + GAP / 2.0;
    }
    if (page->number) {
        char number[24];
        snprintf(number, sizeof number, "%" PRIu64, page->number);
        if (canvas)
            text_run_draw(page->fonts->rules, page->width / 2,
                          room.y + room.height - RULES_SIZE / 2.0, ALIGN_MIDDLE, number);
        room.height -= NUMBER_HEIGHT;
    }
    if (canvas)
        canvas_colour(canvas, FOOTER_INK);
    draw_footer_text(canvas, &room, page->fonts->recipes, page->recipes);
    draw_footer_text(canvas, &room, rules_font(page, room), page->rules);
    if (*page->recipes || *page->rules)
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

struct rectangle page_slot(const struct page_layout *page)
{
    return slot_of(draw_frame(NULL, page), page->slots, 0);
}

void page_crop(struct page_layout *page)
{
    const struct extent extent = sudoku_extent(page->diagrams[0], SUDOKU_PUZZLE);
    const int side = MAX(MIN(CROPPED_SIDE / MAX(extent.rows, extent.columns), CROPPED_LARGEST),
                         CROPPED_SMALLEST);
    page->margin = CROPPED_MARGIN;
    page->width = MAX(extent.columns * side, CROPPED_SIDE / 2) + 2 * page->margin;
    page->height = 0;
    page->height = ceil(extent.rows * side + CAPTION_HEIGHT - draw_frame(NULL, page).height);
}

/*
 * The number stands at the left and the tier at the right, and they shrink if they would meet.
 * A title gets what room is between them. Without one, the variant is named if that fits.
 */
static void draw_caption(struct canvas *canvas, struct page_fonts *fonts,
                         const struct diagram *diagram, struct rectangle line)
{
    char number[24];
    snprintf(number, sizeof number, "%" PRIu64, diagram->number);
    const char *tier = diagram->tier ? passdoku_tier_name(diagram->tier) : "";
    const double left = text_run_width(fonts->number, number),
                 right = text_run_width(fonts->caption, tier);
    const double scale = fmin(line.width / (left + SMALL_GAP + right), 1);
    const double y = line.y + line.height - CAPTION_SIZE;
    canvas_colour(canvas, BLACK);
    text_run_draw_scaled(fonts->number, line.x + scale * left / 2, y, scale, number);
    text_run_draw_scaled(fonts->caption, line.x + line.width - scale * right / 2, y, scale, tier);

    const char *title = diagram_title(diagram);
    const double room = line.width - left - right - 2 * SMALL_GAP;
    if (!*title && text_run_width(fonts->caption, diagram_variant(diagram)) <= room)
        title = diagram_variant(diagram);
    if (*title && room > 2 * CAPTION_SIZE && text_run_covers(fonts->caption, title))
        text_run_draw_within(fonts->caption, line.x + left + SMALL_GAP, y, room, title);
}

void draw_page(struct canvas *canvas, const struct page_layout *page)
{
    canvas_colour(canvas, BLACK);
    const struct rectangle room = draw_frame(canvas, page);
    for (int index = 0; index < page->count; index++) {
        const struct diagram *diagram = page->diagrams[index];
        const struct extent extent = sudoku_extent(diagram, SUDOKU_PUZZLE);
        const struct rectangle slot = slot_of(room, page->slots, index);
        const double side = cell_side_within(slot, extent), width = side * extent.columns;
        const double spare = slot.height - CAPTION_HEIGHT - side * extent.rows;
        const double x = slot.x + (slot.width - width) / 2, y = slot.y + floor(spare / 3);
        draw_caption(canvas, page->fonts, diagram, (struct rectangle){x, y, width, CAPTION_HEIGHT});
        draw_sudoku(&page->fonts->glyphs, diagram,
                    (struct rectangle){x, y + CAPTION_HEIGHT, side, side},
                    page->answered ? SUDOKU_SOLVED : SUDOKU_PUZZLE);
    }
}
