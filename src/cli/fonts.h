/* What a command says when users' text cannot be drawn. */
#ifndef CLI_FONTS_H
#define CLI_FONTS_H

/* Loads pango, or dies. Call it before any thread. */
void must_have_pango(void);

void warn_of_missing_fonts(void);

#endif
