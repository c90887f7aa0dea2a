#include "cli/manual/text.h"

#include <stdio.h>

void print_unwrapped(const char *text, escapes table)
{
    for (; *text; text++)
        if (*text == '\n')
            putchar(' ');
        else if (table[(unsigned char)*text])
            fputs(table[(unsigned char)*text], stdout);
        else
            putchar(*text);
}
