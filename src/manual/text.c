#include "manual/text.h"

#include <stdio.h>
#include <string.h>

void print_unwrapped(const char *text, escapes table)
{
    for (; *text; text++)
        if (*text == '\n') {
            putchar(' ');
            text += strspn(text + 1, " ");
        } else if (table[(unsigned char)*text]) {
            fputs(table[(unsigned char)*text], stdout);
        } else {
            putchar(*text);
        }
}
