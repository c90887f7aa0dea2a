#include "cli/options/fonts.h"

#include <dlfcn.h>
#include <glib.h>
#include <string.h>

#include "base/text/quote.h"
#include "cli/options/shape.h"

/* pango warns and then draws boxes, or nothing. GLib aborts after an error, such as no memory. */
static GLogWriterOutput die_on_warning(GLogLevelFlags level, const GLogField *fields, gsize count,
                                       gpointer user)
{
    (void)user;
    if (!(level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)))
        return G_LOG_WRITER_HANDLED;
    const char *message = "";
    for (const GLogField *field = fields; field < fields + count; field++)
        if (strcmp(field->key, "MESSAGE") == 0 && field->length < 0)
            message = field->value;
    die(EXIT_TROUBLE,
        "a font cannot be read, or memory ran out; check the font files, and run fc-cache -f "
        "(pango says: %s)",
        message);
}

/*
 * The log belongs to the whole process, so the library leaves it alone. Without GLib, pango will
 * not load either, and the library says so.
 */
static void take_over_glib_log(void)
{
    void *glib = dlopen("libglib-2.0.so.0", RTLD_LAZY);
    void *address = glib ? dlsym(glib, "g_log_set_writer_func") : NULL;
    __typeof__(g_log_set_writer_func) *set_writer;
    memcpy(&set_writer, &address, sizeof address);
    if (address)
        set_writer(die_on_warning, NULL, NULL);
}

static void must_have_font_for(const struct call *call, const char *option, const char *text)
{
    must(call->context, passdoku_draw_check_text(call->context, option, text), NULL);
}

/* As the footer spells it, with escapes for what is invisible. */
static void must_have_font_for_salt(const struct call *call)
{
    struct buffer quoted = {0};
    write_quoted(&quoted, call->values[OPT_SALT]);
    must_have_font_for(call, "--salt", whole_string(&quoted));
    buffer_free(&quoted);
}

static void must_have_fonts_for_options(const struct call *call)
{
    must_have_font_for(call, "--title", given(call, OPT_TITLE) ? call->values[OPT_TITLE] : "");
    passdoku_symbols *symbols = call_symbols(call);
    for (int i = 1; i <= passdoku_symbols_count(symbols); i++)
        must_have_font_for(call, "--symbols", passdoku_symbols_name(symbols, i));
    passdoku_symbols_free(symbols);
    if (given(call, OPT_SALT))
        must_have_font_for_salt(call);
}

void must_have_fonts(const struct call *call)
{
    take_over_glib_log();
    must_have_fonts_for_options(call);
}

void must_have_fonts_for_board(const struct call *call, passdoku_board board)
{
    take_over_glib_log();
    must(call->context, passdoku_draw_check_board(call->context, board, given(call, OPT_HIDE)),
         NULL);
    must_have_fonts_for_options(call);
}

void must_have_fonts_for_hidden_text(const struct call *call, const passdoku_hidden_text *hidden)
{
    const char *piece;
    for (int i = 0; *(piece = passdoku_hidden_text_piece(hidden, i)); i++)
        must_have_font_for(call, "--hide", piece);
}
