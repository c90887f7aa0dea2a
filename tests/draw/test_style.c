/* What a typesetter asks of diagrams and text. Whole books are measured in tests/book. */
#include "draw/captioned_diagram.h"
#include "draw/footer.h"
#include "draw/sudoku.h"
#include "support/test.h"

enum { N = 4, SIDE = 30 };

static const struct print_style for_print = {
    .grey = true, .least_symbol = 7, .least_note = 7, .least_line = 0.75};
static struct canvas canvas;
static struct symbol_glyphs glyphs;

static void open_canvas(passdoku_context *context, struct print_style style)
{
    assert_false(load_pango(context));
    canvas = (struct canvas){.format = PASSDOKU_PNG, .style = style};
    canvas_open(&canvas, (N + 1) * SIDE, (N + 1) * SIDE);
    symbol_glyphs_init(&glyphs, &canvas);
}

static void close_canvas(void)
{
    assert_false(canvas.failure.status);
    symbol_glyphs_free(&glyphs);
    canvas_free(&canvas);
}

static struct diagram *diagram_of(passdoku_context *context, const char *more,
                                  struct symbols symbols)
{
    static const uint8_t solution[] = {1, 2, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 3, 4};
    char text[512];
    snprintf(text, sizeof text, "{\"size\": 4, \"puzzle\": [1,0,0,0,0,0,2,0,0,3,0,0,0,0,0,4]%s}",
             more);
    passdoku_puzzle *puzzle;
    assert_false(passdoku_parse(context, &puzzle, text));
    struct diagram *diagram =
        captioned_diagram(context, puzzle, solution, symbols, TELL_PLAIN_RULE);
    passdoku_puzzle_free(puzzle);
    return diagram;
}

#define SIGNS                                                                                      \
    ", \"constraints\": [{\"kind\": \"cage\", \"cells\": [0, 1], \"sum\": 3}, "                    \
    "{\"kind\": \"sandwich\", \"cells\": [4, 5, 6, 7], \"sum\": 2}, "                              \
    "{\"kind\": \"whisper\", \"cells\": [12, 13]}, {\"kind\": \"renban\", \"cells\": [8, 9]}, "    \
    "{\"kind\": \"black\", \"cells\": [1, 15]}]"

/* Draws it on fresh paper, and adds the pixels to a buffer. */
static void draw(struct buffer *pixels, struct diagram *diagram, enum sudoku_view view)
{
    cairo_surface_t *image = cairo_get_target(canvas.cr);
    canvas_colour(&canvas, PAPER);
    cairo_paint(canvas.cr);
    draw_sudoku(&glyphs, diagram, (struct rectangle){0, 0, SIDE, SIDE}, view);
    diagram_free(diagram);
    cairo_surface_flush(image);
    buffer_add(pixels, cairo_image_surface_get_data(image),
               (size_t)cairo_image_surface_get_stride(image) *
                   (size_t)cairo_image_surface_get_height(image));
}

static bool has_colour(struct buffer pixels)
{
    uint32_t differences = 0;
    for (size_t at = 0; at < pixels.size; at += sizeof(uint32_t)) {
        uint32_t pixel;
        memcpy(&pixel, pixels.bytes + at, sizeof pixel);
        differences |= (pixel ^ pixel >> 8) & 0xffff;
    }
    return differences;
}

TEST(grey_leaves_no_colour_in_signs_tints_emoji_or_discs)
{
    static const char fruit[N][SYMBOL_SIZE] = {u8"🍎", u8"🍏", u8"🍋", u8"🍇"};
    static const char colours[N][SYMBOL_SIZE] = {"red", "green", "blue", "gold"};
    const struct {
        const char *more;
        struct symbols symbols;
    } kinds[] = {{SIGNS, symbols_numbers()},
                 {", \"variant\": \"disjoint\"", symbols_numbers()},
                 {"", {fruit, N}},
                 {"", {colours, N}}};
    for (int grey = 0; grey < 2; grey++) {
        open_canvas(context, (struct print_style){.grey = grey});
        for (size_t i = 0; i < COUNT(kinds); i++) {
            struct buffer pixels = {0};
            draw(&pixels, diagram_of(context, kinds[i].more, kinds[i].symbols), SUDOKU_PUZZLE);
            assert_int_equal(has_colour(pixels), !grey);
            buffer_free(&pixels);
        }
        close_canvas();
    }
}

TEST(an_answer_key_is_that_of_the_puzzle_without_its_signs)
{
    open_canvas(context, for_print);
    struct diagram *killer = diagram_of(context, SIGNS, symbols_numbers());
    const struct footprint whole = sudoku_footprint(&glyphs, killer, SUDOKU_PUZZLE);
    const struct footprint key = sudoku_footprint(&glyphs, killer, SUDOKU_ANSWER_KEY);
    assert_int_equal(whole.extent.columns, N + 1);
    assert_int_equal(key.extent.columns, N);
    assert_true(21 * whole.least_side < 7 * 72); /* a killer samurai is under 7 inches wide */
    assert_true(key.least_side < 10);

    struct buffer one = {0}, other = {0};
    draw(&one, killer, SUDOKU_ANSWER_KEY);
    draw(&other, diagram_of(context, "", symbols_numbers()), SUDOKU_SOLVED);
    assert_memory_equal(one.bytes, other.bytes, one.size);
    buffer_free(&one);
    buffer_free(&other);
    close_canvas();
}

TEST(undrawn_constraints_are_told_apart_from_the_rules_but_a_footer_has_both)
{
    struct diagram *plain = diagram_of(context, "", symbols_numbers());
    struct diagram *diagram = diagram_of(context, SIGNS, symbols_numbers());
    assert_non_null(strstr(diagram_rules(plain), "Fill the grid"));
    assert_string_equal(diagram_undrawn(plain), "");
    assert_null(strstr(diagram_rules(diagram), "r1c2"));
    assert_non_null(strstr(diagram_undrawn(diagram), "a black dot between r1c2 and r4c4.\n"));
    struct buffer footer = {0};
    footer_rules(&footer, &diagram, 1);
    assert_non_null(strstr(buffer_string(&footer), "necessarily shown. These count too"));
    buffer_free(&footer);
    diagram_free(plain);
    diagram_free(diagram);
}

TEST(a_font_must_be_installed_and_have_outlines)
{
    static const char *const good[] = {NULL, "serif", "dejavu sans"};
    for (size_t i = 0; i < COUNT(good); i++)
        assert_false(check_font(context, good[i]));
    static const char *const wrong[][2] = {{"DejaVu Snas", "no font family \"DejaVu Snas\""},
                                           {"\xff", "UTF-8"},
                                           {"Noto Color Emoji", "no font family"}};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_true(check_font(context, wrong[i][0]));
        assert_non_null(strstr(passdoku_message(context), wrong[i][1]));
    }
}

TEST(a_label_that_the_chosen_font_lacks_is_set_in_the_usual_one)
{
    static const char *const families[] = {NULL, "Noto Color Emoji", "DejaVu Serif"};
    double widths[COUNT(families)];
    for (size_t i = 0; i < COUNT(families); i++) {
        struct canvas chosen = {.format = PASSDOKU_PNG, .style.font = families[i]};
        canvas_open(&chosen, 1, 1);
        canvas_font(&chosen, 100, true);
        widths[i] = canvas_label_width(&chosen, "XVa");
        canvas_free(&chosen);
        assert_false(failure_report(context, &chosen.failure));
    }
    assert_true(widths[1] == widths[0] && widths[2] != widths[0]);
}

TEST(a_paragraph_is_parted_after_its_last_line_that_fits)
{
    open_canvas(context, for_print);
    struct text_run *run = text_run_new(&canvas, 10, false);
    struct rectangle area = {.width = 1.5 * text_run_width(run, "word")};
    area.height = text_run_measure_paragraph(run, area, ALIGN_LEFT, "word word").height;
    assert_int_equal(text_run_bytes_within(run, area, "word word"), 9);
    assert_int_equal(text_run_bytes_within(run, area, "word word word"), 10);
    area.height -= 1;
    assert_int_equal(text_run_bytes_within(run, area, "word word word"), 5);
    area.height = 5;
    assert_int_equal(text_run_bytes_within(run, area, "word"), 0);
    text_run_free(run);
    close_canvas();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(grey_leaves_no_colour_in_signs_tints_emoji_or_discs),
        RUN(an_answer_key_is_that_of_the_puzzle_without_its_signs),
        RUN(undrawn_constraints_are_told_apart_from_the_rules_but_a_footer_has_both),
        RUN(a_font_must_be_installed_and_have_outlines),
        RUN(a_label_that_the_chosen_font_lacks_is_set_in_the_usual_one),
        RUN(a_paragraph_is_parted_after_its_last_line_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
