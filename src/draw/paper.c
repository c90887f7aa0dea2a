#include "draw/paper.h"

#include <math.h>

#include "base/scan.h"
#include "passdoku/draw.h"

enum { SMALLEST_SIDE = 2, LARGEST_SIDE = 50 }; /* in inches */

/* Without a unit, a longer side may as well be in centimetres, as in 15x23. */
enum { LONGEST_WITHOUT_UNIT = 17 };

static const struct paper papers[] = {
    {"a0", 841 * MM, 1189 * MM},      {"a1", 594 * MM, 841 * MM}, {"a2", 420 * MM, 594 * MM},
    {"a3", 297 * MM, 420 * MM},       {"a4", 210 * MM, 297 * MM}, {"a5", 148 * MM, 210 * MM},
    {"a6", 105 * MM, 148 * MM},       {"b5", 176 * MM, 250 * MM}, {"letter", 8.5 * INCH, 11 * INCH},
    {"legal", 8.5 * INCH, 14 * INCH},
};

static const struct {
    const char *name;
    double points;
} units[] = {{"inches", INCH}, {"inch", INCH}, {"in", INCH},
             {"\"", INCH},     {"mm", MM},     {"cm", 10 * MM}};

struct paper a_paper(int number)
{
    return papers[number];
}

passdoku_status check_paper(passdoku_context *context, double width, double height)
{
    const double least = SMALLEST_SIDE * INCH - 1e-9, most = LARGEST_SIDE * INCH + 1e-9;
    if (width >= least && width <= most && height >= least && height <= most)
        return PASSDOKU_OK;
    return BAD(context, "each side of the paper must be %d to %d inches, or 51 to 1270 mm",
               SMALLEST_SIDE, LARGEST_SIDE);
}

static bool copy_in_lower_case(char *copy, size_t size, const char *text)
{
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ')
        length--;
    if (length >= size)
        return false;
    for (size_t i = 0; i < length; i++)
        copy[i] = (char)ascii_lower((unsigned char)text[i]);
    copy[length] = '\0';
    return true;
}

static void skip_spaces(const char **text)
{
    *text += strspn(*text, " ");
}

/* With a decimal point or comma. strtod would follow the locale. */
static bool scan_decimal(const char **text, double *number)
{
    uint64_t whole, fraction = 0;
    if (!scan_number(text, &whole))
        return false;
    const char *digits = *text + 1;
    if ((scan_literal(text, ".") || scan_literal(text, ",")) && !scan_number(text, &fraction))
        return false;
    *number = (double)whole + (double)fraction / pow(10, (double)(*text - digits));
    return true;
}

struct length {
    double number;
    double unit; /* in points, or 0 if it names none */
};

static bool scan_length(const char **text, struct length *length)
{
    skip_spaces(text);
    if (!scan_decimal(text, &length->number))
        return false;
    skip_spaces(text);
    length->unit = 0;
    for (size_t i = 0; i < COUNT(units) && length->unit == 0; i++)
        if (scan_literal(text, units[i].name))
            length->unit = units[i].points;
    skip_spaces(text);
    return true;
}

static passdoku_status fail_unknown(passdoku_context *context, const char *text)
{
    return BAD(context,
               "the paper must be a0 to a6, b5, letter, legal, or a width and height such as 6x9 "
               "(inches) or 148x210mm, not \"%s\"",
               text);
}

passdoku_status passdoku_paper_parse(passdoku_context *context, double *width, double *height,
                                     const char *text)
{
    char copy[64];
    const char *rest = copy;
    if (!copy_in_lower_case(copy, sizeof copy, text))
        return fail_unknown(context, text);
    skip_spaces(&rest);
    for (size_t i = 0; i < COUNT(papers); i++)
        if (strcmp(rest, papers[i].name) == 0) {
            *width = papers[i].width, *height = papers[i].height;
            return PASSDOKU_OK;
        }

    struct length across, down;
    if (!scan_length(&rest, &across) || !scan_times(&rest) || !scan_length(&rest, &down) || *rest)
        return fail_unknown(context, text);
    const double named = fmax(across.unit, down.unit), unit = named > 0 ? named : INCH;
    const double longer = fmax(across.number, down.number);
    if (named == 0 && longer > LONGEST_WITHOUT_UNIT)
        return BAD(context, "the paper \"%s\" needs a unit: add %s", text,
                   longer > LARGEST_SIDE ? "mm" : "cm, or in for inches");
    *width = across.number * (across.unit > 0 ? across.unit : unit);
    *height = down.number * (down.unit > 0 ? down.unit : unit);
    return check_paper(context, *width, *height);
}
