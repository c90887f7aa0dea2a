/* Refuses text that cannot be drawn, before a prompt or long work. */
#ifndef CLI_OPTIONS_FONTS_H
#define CLI_OPTIONS_FONTS_H

#include "cli/options/call.h"

/*
 * Dies unless there are fonts for labels, --title, --symbols and --salt, and from then on of any
 * warning of pango's. Call it once, before any thread.
 */
void must_have_fonts(const struct call *call);

/* Or this for a tour, which also refuses a board that is too large to draw. */
void must_have_fonts_for_board(const struct call *call, passdoku_board board);

/* And after that, this for the pieces of --hide. */
void must_have_fonts_for_hidden_text(const struct call *call, const passdoku_hidden_text *hidden);

#endif
