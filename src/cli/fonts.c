#include "cli/fonts.h"

#include "cli/options/key.h"
#include "cli/options/shape.h"
#include "draw/text_run.h"
#include "seed/key_settings.h"

enum { ANY_SIZE = 24 };

/* As the footer spells it, with escapes for what is invisible. */
static void check_salt(struct script *script, const char *salt)
{
    struct buffer footer = {0};
    write_key_settings(&footer, &(passdoku_key_settings){.salt = salt}, " ");
    script_check(script, "--salt", whole_string(&footer));
    buffer_free(&footer);
}

void must_have_fonts(const struct call *call)
{
    const char *problem = script_load();
    if (problem)
        die(EXIT_TROUBLE, "a picture needs the pango library, which did not load: %s", problem);

    passdoku_symbols *symbols = call_symbols(call);
    struct script *script = script_open(ANY_SIZE, false);
    script_check(script, NULL, LABEL_SAMPLE);
    if (given(call, OPT_TITLE))
        script_check(script, "--title", call->values[OPT_TITLE]);
    for (int i = 1; i <= passdoku_symbols_count(symbols); i++)
        script_check(script, "--symbols", passdoku_symbols_name(symbols, i));
    passdoku_symbols_free(symbols);
    if (given(call, OPT_SALT))
        check_salt(script, call_salt(call));
    script_close(script);
}

void must_have_fonts_for_verse(const passdoku_hidden_text *verse)
{
    struct script *script = script_open(ANY_SIZE, false);
    for (int i = 0; i < verse->pieces.count; i++)
        script_check(script, "--hide", passdoku_hidden_text_piece(verse, i));
    script_close(script);
}
