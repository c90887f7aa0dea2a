#include "draw/captioned_diagram.h"

#include "draw/footer.h"
#include "draw/signs/remarks.h"
#include "draw/signs/signs.h"
#include "platform/unicode.h"
#include "seed/key_settings.h"
#include "sudoku/formats/caption.h"
#include "sudoku/formats/variant_title.h"
#include "sudoku/generate/recipe_parse.h"

enum { LONGEST_TITLE = 400 }; /* characters, far more than a caption has room for */

static void add_as_line(struct buffer *line, const char *title)
{
    size_t left = strlen(title);
    for (int count = 0; left > 0 && count < LONGEST_TITLE; count++) {
        int32_t code;
        const size_t used = utf8_decode(&code, title, left);
        if (unicode_is_control(code) || code == 0x2028 || code == 0x2029)
            buffer_add_char(line, ' ');
        else
            buffer_add(line, title, used);
        title += used, left -= used;
    }
}

struct diagram *captioned_diagram(passdoku_context *context, const passdoku_puzzle *puzzle,
                                  const uint8_t *solution, struct symbols symbols,
                                  enum plain_rule plain_rule)
{
    const struct caption caption = caption_of(puzzle, puzzle);
    struct buffer title = {0}, key_settings = {0}, rules = {0}, undrawn = {0};
    if (caption.title || caption.id)
        add_as_line(&title, caption.title ? caption.title : caption.id);
    if (caption.recipe)
        write_key_settings(&key_settings, &caption.key_settings, FOOTER_GAP);
    struct display_list list = {.layout = puzzle->layout, .constraints = puzzle->constraints};
    lay_out_signs(&list);
    list_printed_rules(&rules, puzzle, symbols, plain_rule);
    list_remarks(&rules, &list);
    list_undrawn(&undrawn, &list);
    char variant[VARIANT_TITLE_SIZE];
    const struct diagram_notes notes = {
        .title = buffer_string(&title),
        .variant = variant_title_of(variant, puzzle),
        .key_settings = buffer_string(&key_settings),
        .rules = buffer_string(&rules),
        .undrawn = buffer_string(&undrawn),
        .signs = list.signs,
        .shapes = list.shapes.bytes,
    };
    struct diagram *diagram = diagram_new(puzzle, solution, symbols, notes);
    if (title.failed || key_settings.failed || rules.failed || undrawn.failed ||
        list.shapes.failed) {
        diagram_free(diagram);
        diagram = NULL;
    }
    if (diagram && caption.recipe)
        recipe_parse(context, &diagram->recipe, caption.recipe);
    buffer_free(&title);
    buffer_free(&key_settings);
    buffer_free(&rules);
    buffer_free(&undrawn);
    display_list_free(&list);
    return diagram;
}
