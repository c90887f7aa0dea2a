#include "cli/batch/loss.h"

#include <string.h>

#include "base/scan.h"
#include "base/text/quote.h"

static void add_option(struct buffer *text, const char *name, const char *value)
{
    static const char harmless[] = LETTERS DIGITS ",./_-";
    if (!value || !*value)
        return;
    buffer_printf(text, " --%s ", name);
    (value[strspn(value, harmless)] ? write_quoted : buffer_add_text)(text, value);
}

static void say_options(struct buffer *text, const passdoku_loss *loss, struct layout_file file)
{
    const bool layout_lost = loss->variant || loss->regions;
    buffer_printf(text, "this format %s; read it with",
                  layout_lost      ? "leaves out its layout"
                  : loss->box.rows ? "does not show the boxes"
                                   : "does not name the symbols");
    if (layout_lost && file.path) {
        add_option(text, "layout", file.path);
        add_option(text, "variant", file.extras);
    } else {
        add_option(text, "variant", loss->variant);
        if (loss->box.rows)
            buffer_printf(text, " --box %dx%d", loss->box.rows, loss->box.columns);
    }
    add_option(text, "symbols", loss->symbols);
}

void say_loss(struct buffer *text, const passdoku_loss *loss, struct layout_file file)
{
    if (loss->new_layout)
        buffer_add_text(text, "it has a new layout, with no name; only --format json keeps that");
    else if (loss->pieces && !file.path)
        buffer_add_text(text,
                        "this format leaves out the jigsaw's pieces; grid and json have them");
    else if (loss->regions && !file.path)
        buffer_add_text(text, "this format leaves out its layout, which has no name; only "
                              "--format json keeps that");
    else
        say_options(text, loss, file);
}
