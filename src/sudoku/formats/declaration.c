#include "sudoku/formats/declaration.h"

#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "sudoku/grid/named_constraints.h"

/* In lower case, with no spaces, and without the word "sudoku". */
static void simplify(char name[ALL_NAMES_SIZE], const char *text)
{
    size_t size = 0;
    for (; *text && size + 1 < ALL_NAMES_SIZE; text++) {
        if (strncasecmp(text, "sudoku", 6) == 0)
            text += 5;
        else if (*text >= 'A' && *text <= 'Z')
            name[size++] = (char)(*text - 'A' + 'a');
        else if (!strchr(" \t\r", *text))
            name[size++] = (char)(*text > ' ' && *text <= '~' ? *text : '?');
    }
    name[size] = '\0';
}

struct declaration declaration_of(const char *names)
{
    char name[ALL_NAMES_SIZE];
    simplify(name, names);
    struct declaration declaration = {.made = !strspn(name, DIGITS)}; /* a size, or a serial */
    static const char *const plain[] = {"", "none", "plain", "classic", "standard", "normal"};
    for (size_t i = 0; i < COUNT(plain); i++)
        if (strcmp(name, plain[i]) == 0)
            return declaration;
    if (split_variants(name, &declaration.variant, &declaration.named))
        declaration.made = declaration.variant; /* a killer may have any layout */
    else if (declaration.made)
        memcpy(declaration.unknown, name, strnlen(name, sizeof declaration.unknown - 1));
    return declaration;
}

struct declaration declaration_of_recipe(const char *line)
{
    struct declaration declaration = {0};
    if (line && scan_literal(&line, "passdoku/") && (line = strstr(line, " variant=")) &&
        scan_literal(&line, " variant="))
        scan_variants(&line, &declaration.variant, &declaration.named);
    return declaration;
}

/* Takes "# name:" in any case, with or without spaces. */
static bool scan_heading(const char **text, const char *name)
{
    const char *rest = *text + strspn(*text, "# \t");
    if (strncasecmp(rest, name, strlen(name)) != 0)
        return false;
    rest += strlen(name);
    *text = rest + strspn(rest, " ");
    return true;
}

bool declare_by_comment(struct declaration *declaration, const char *comment)
{
    struct declaration own = {true, VARIANT_OWN, .hashed = true, .named = declaration->named};
    passdoku_box box;
    if (scan_heading(&comment, "variant:"))
        *declaration = declaration_of(comment);
    else if (scan_heading(&comment, "layout:") && scan_hex(&comment, own.hash, sizeof own.hash))
        *declaration = own;
    else if (scan_heading(&comment, "box:") && scan_box(&comment, &box) &&
             !passdoku_box_check(&(passdoku_context){0}, box))
        declaration->box = box;
    else
        return false;
    return true;
}
