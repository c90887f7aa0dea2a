#include "cli/tour/output.h"

#include "cli/fonts.h"
#include "draw/tour.h"
#include "tour/formats/json.h"
#include "tour/formats/write.h"

void printing_prepare(const struct printing *printing)
{
    const struct chessboard board = printing->source.first.board;
    if (printing->verse && printing->format == FORMAT_MOVES)
        die(EXIT_TROUBLE, "a list of moves holds no text; use another format with --hide");
    if (!is_picture(printing->format))
        return;
    if (printing->source.count > 1)
        die(EXIT_TROUBLE, "a picture holds one tour; leave out --count, and choose it by --number");
    if (board_squares(board) > MAX_DRAWN_SQUARES)
        die(EXIT_TROUBLE, "a picture holds up to %d squares; use a format of text",
            MAX_DRAWN_SQUARES);
    if (printing->verse && MAX(board.rows, board.columns) > MAX_LETTERED_SIDE)
        die(EXIT_TROUBLE, "a picture of a text has up to %d rows and columns; use a format of text",
            MAX_LETTERED_SIDE);
    must_have_fonts(printing->call);
    check_label_font();
}

static void write_object(struct buffer *text, const struct printing *printing,
                         const struct route *tour, const char *recipe)
{
    const struct tour_source *source = &printing->source;
    json_t *object = recipe ? json_of_origin(&source->key_settings, recipe) : json_object();
    if (!printing->verse)
        json_add_tour_summary(object, tour);
    if (given(printing->call, OPT_ROUTE))
        json_object_update_new(object, json_pack("{si sb}", "taken_back", source->retreat.moves,
                                                 "proved_fewest", source->retreat.is_fewest));
    write_tour_json(text, object, tour, printing->verse);
    json_decref(object);
}

static void write_grid(struct buffer *text, const struct printing *printing,
                       const struct route *tour, const char *recipe)
{
    if (recipe)
        write_origin(text, &printing->source.key_settings, recipe, "# ");
    buffer_add_text(text, "# ");
    if (printing->verse)
        buffer_add_text(text, VERSE_TITLE);
    else
        write_tour_summary(text, tour);
    buffer_add_char(text, '\n');
    write_tour_grid(text, tour, printing->verse);
}

static void write_picture(struct buffer *text, const struct printing *printing,
                          const struct route *tour, const char *recipe)
{
    const enum picture_format format = as_picture(printing->format);
    struct buffer lines = {0};
    if (recipe)
        write_origin(&lines, &printing->source.key_settings, recipe, "");
    const char *notes = buffer_string(&lines);
    if (printing->verse)
        draw_verse(text, format, tour, printing->verse, notes);
    else
        draw_tour(text, format, tour, notes);
    text->failed |= lines.failed;
    buffer_free(&lines);
}

void write_tour(struct buffer *text, const struct printing *printing, const struct route *tour,
                const char *recipe)
{
    if (printing->format == FORMAT_GRID) {
        write_grid(text, printing, tour, recipe);
    } else if (printing->format == FORMAT_CSV) {
        write_tour_csv(text, tour, printing->verse);
    } else if (printing->format == FORMAT_MOVES) {
        write_tour_moves(text, tour, " ");
        buffer_add_char(text, '\n');
    } else if (printing->format == FORMAT_JSON) {
        write_object(text, printing, tour, recipe);
    } else {
        write_picture(text, printing, tour, recipe);
    }
}
