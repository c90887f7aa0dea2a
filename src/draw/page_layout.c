#include "draw/page_layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "passdoku/daily.h"

enum { TITLE_SIZE = 17, CAPTION_SIZE = 11, RULES_SIZE = 9, RECIPE_SIZE = 7, LEAST_SIZE = 6 };
enum { GAP = 10, SMALL_GAP = 6, CAPTION_HEIGHT = 20, NUMBER_HEIGHT = 20, RECIPE_LINE = 11 };
enum { CROPPED_MARGIN = 20, CROPPED_SIDE = 540, CROPPED_SMALLEST = 24, CROPPED_LARGEST = 90 };
enum { FOOTER_INK = 0x505050 };

#define LONG_RULES 0.1 /* of the page's height */

void page_fonts_init(struct page_fonts *fonts, struct canvas *canvas)
{
    static const int rules_sizes[FOOTER_SIZES] = {RULES_SIZE, RECIPE_SIZE, LEAST_SIZE};
    fonts->title = text_run_new(canvas, TITLE_SIZE, true);
    fonts->number = text_run_new(canvas, CAPTION_SIZE, true);
    fonts->caption = text_run_new(canvas, CAPTION_SIZE, false);
    fonts->tier = text_run_new(canvas, CAPTION_SIZE, false);
    fonts->page_number = text_run_new(canvas, RULES_SIZE, false);
    fonts->key_settings = text_run_new(canvas, RECIPE_SIZE, false);
    for (int step = 0; step < FOOTER_SIZES; step++) {
        fonts->rules[step] = text_run_new(canvas, rules_sizes[step], false);
        fonts->recipes[step] = text_run_new(canvas, MIN(rules_sizes[step], RECIPE_SIZE), false);
    }
    symbol_glyphs_init(&fonts->glyphs, canvas);
}

void page_fonts_free(struct page_fonts *fonts)
{
    struct text_run *runs[] = {fonts->title, fonts->number,      fonts->caption,
                               fonts->tier,  fonts->page_number, fonts->key_settings};
    for (size_t i = 0; i < COUNT(runs); i++)
        text_run_free(runs[i]);
    for (int step = 0; step < FOOTER_SIZES; step++) {
        text_run_free(fonts->rules[step]);
        text_run_free(fonts->recipes[step]);
    }
    symbol_glyphs_free(&fonts->glyphs);
}

/* ---- The footer ---- */

/* With the gap above it. */
static double text_height(const struct page_layout *page, struct text_run *run, const char *text)
{
    const struct rectangle room = {.width = page->width - 2 * page->margin};
    return *text ? text_run_measure_paragraph(run, room, ALIGN_LEFT, text).height + SMALL_GAP : 0;
}

static double footer_height(const struct page_layout *page, int step)
{
    const double height = text_height(page, page->fonts->rules[step], page->rules) +
                          text_height(page, page->fonts->recipes[step], page->recipes);
    return height > 0 ? height + SMALL_GAP : 0;
}

/* Long rules are set as small as the recipes, where puzzles need the room. */
static int usual_step(const struct page_layout *page)
{
    return page->slots > 1 && text_height(page, page->fonts->rules[0], page->rules) >
                                  LONG_RULES * page->height + SMALL_GAP;
}

/* So that grids keep their size. A footer that no step fits takes more room instead. */
static int fitting_step(const struct page_layout *page)
{
    for (int step = usual_step(page); page->footer_height > 0 && step < FOOTER_SIZES; step++)
        if (footer_height(page, step) <= page->footer_height)
            return step;
    return usual_step(page);
}

/* The more puzzles a page has, the more its recipes vary. */
double page_footer_allowance(const struct page_layout *page)
{
    const int spare_lines = *page->recipes ? 1 + page->slots / 3 : 0;
    return footer_height(page, usual_step(page)) + spare_lines * RECIPE_LINE;
}

/* Draws a text at the bottom of `room`, and returns what is left above. */
static struct rectangle draw_footer_text(const struct page_layout *page, struct rectangle room,
                                         struct text_run *run, const char *text)
{
    room.height -= text_height(page, run, text);
    const struct rectangle area = {room.x, room.y + room.height + SMALL_GAP, room.width, 0};
    if (*text)
        text_run_draw_paragraph(run, area, ALIGN_LEFT, text);
    return room;
}

/* ---- Pages ---- */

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
        room.y += height + GAP;
        room.height -= height + GAP;
    }
    if (page->number) {
        char number[24];
        snprintf(number, sizeof number, "%" PRIu64, page->number);
        if (canvas)
            text_run_draw(page->fonts->page_number, page->width / 2,
                          room.y + room.height - RULES_SIZE / 2.0, ALIGN_MIDDLE, number);
        room.height -= NUMBER_HEIGHT;
    }
    const int step = fitting_step(page);
    if (canvas) {
        canvas_colour(canvas, FOOTER_INK);
        const struct rectangle above =
            draw_footer_text(page, room, page->fonts->recipes[step], page->recipes);
        draw_footer_text(page, above, page->fonts->rules[step], page->rules);
    }
    room.height -= fmax(footer_height(page, step), page->footer_height);
    return room;
}

struct slots page_slots(const struct page_layout *page)
{
    return (struct slots){draw_frame(NULL, page), CAPTION_HEIGHT, page->slots};
}

void page_crop(struct page_layout *page)
{
    const struct extent extent = sudoku_extent(page->diagrams[0], page->view);
    const int side = MAX(MIN(CROPPED_SIDE / MAX(extent.rows, extent.columns), CROPPED_LARGEST),
                         CROPPED_SMALLEST);
    page->margin = CROPPED_MARGIN;
    page->width = MAX(extent.columns * side, CROPPED_SIDE / 2) + 2 * page->margin;
    page->height = 0;
    page->height = ceil(extent.rows * side + CAPTION_HEIGHT - draw_frame(NULL, page).height);
}

/* Whether its title is the date that its recipe's number spells. */
static bool is_daily(const struct diagram *diagram)
{
    const uint64_t number = diagram->recipe.number;
    char date[PASSDOKU_DATE_SIZE];
    return strcmp(diagram_title(diagram), passdoku_date_text(date, number)) == 0 &&
           passdoku_date_after(number, 0);
}

/*
 * The number or date stands at the left and the tier at the right, and they shrink if they would
 * meet. A title gets what room is between them. Without one, the variant is named if that fits.
 */
static void draw_caption(struct canvas *canvas, struct page_fonts *fonts,
                         const struct diagram *diagram, struct rectangle line)
{
    char digits[24] = "";
    if (diagram->number)
        spell_decimal(digits, diagram->number);
    const bool daily = is_daily(diagram);
    const char *number = daily ? diagram_title(diagram) : digits;
    const char *tier = diagram->tier ? passdoku_tier_name(diagram->tier) : "";
    const double left = text_run_width(fonts->number, number),
                 right = text_run_width(fonts->tier, tier);
    const double scale = fmin(line.width / (left + SMALL_GAP + right), 1);
    const double y = line.y + line.height - CAPTION_SIZE;
    canvas_colour(canvas, BLACK);
    text_run_draw_scaled(fonts->number, line.x + scale * left / 2, y, scale, number);

    const char *title = daily ? "" : diagram_title(diagram);
    const double indent = *number ? left + SMALL_GAP : 0;
    const double room = line.width - indent - right - SMALL_GAP;
    if (!*title && text_run_width(fonts->caption, diagram_variant(diagram)) <= room)
        title = diagram_variant(diagram);
    if (*title && room > 2 * CAPTION_SIZE && text_run_covers(fonts->caption, title))
        text_run_draw_within(fonts->caption, line.x + indent, y, room, title);
    text_run_draw_scaled(fonts->tier, line.x + line.width - scale * right / 2, y, scale, tier);
}

void draw_page(struct canvas *canvas, const struct page_layout *page)
{
    canvas_colour(canvas, BLACK);
    const struct slots slots = {draw_frame(canvas, page), CAPTION_HEIGHT, page->slots};
    for (int index = 0; index < page->count; index++) {
        const struct diagram *diagram = page->diagrams[index];
        const struct extent extent = sudoku_extent(diagram, page->view);
        const struct rectangle slot = slot_at(slots, index);
        const double side = slot_cell_side(slots, extent), width = side * extent.columns;
        const double spare = slot.height - CAPTION_HEIGHT - side * extent.rows;
        const double x = slot.x + (slot.width - width) / 2, y = slot.y + floor(spare / 3);
        draw_caption(canvas, page->fonts, diagram, (struct rectangle){x, y, width, CAPTION_HEIGHT});
        draw_sudoku(&page->fonts->glyphs, diagram,
                    (struct rectangle){x, y + CAPTION_HEIGHT, side, side}, page->view);
    }
}
