#include "cli/fonts.h"

#include "cli/report.h"
#include "draw/script.h"

void must_have_pango(void)
{
    const char *problem = script_load();
    if (problem)
        die(EXIT_TROUBLE, "a picture needs the pango library, which did not load: %s", problem);
}

void warn_of_missing_fonts(void)
{
    say("warning: no font on this machine has all of the text, so some of it shows as boxes; "
        "Noto's fonts have emoji and most scripts");
}
