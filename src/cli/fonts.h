/* Refuses text that cannot be drawn, before a prompt or long work. Call these before any thread. */
#ifndef CLI_FONTS_H
#define CLI_FONTS_H

#include "cli/options/call.h"
#include "tour/formats/hidden_text.h"

/* Loads pango, and dies unless there are fonts for labels, --title, --symbols and --salt. */
void must_have_fonts(const struct call *call);

/* After that, the same for the pieces of --hide. */
void must_have_fonts_for_verse(const passdoku_hidden_text *verse);

#endif
