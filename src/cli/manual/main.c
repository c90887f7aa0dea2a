/* Runs during the build, and is not installed: manual man|bash|zsh|fish < TEMPLATE > FILE */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/manual/manual.h"
#include "cli/report.h"

static void fill_template(void (*print_commands)(void))
{
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0)
        if (strstr(line, "@COMMANDS@"))
            print_commands();
        else
            fputs(line, stdout);
    free(line);
    if (ferror(stdin) || fflush(stdout) != 0 || ferror(stdout))
        die(EXIT_TROUBLE, "cannot copy the template");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } outputs[] = {
        {"man", print_man}, {"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    for (size_t i = 0; argc == 2 && i < COUNT(outputs); i++)
        if (strcmp(argv[1], outputs[i].name) == 0) {
            fill_template(outputs[i].print);
            return EXIT_SUCCESS;
        }
    die(EXIT_TROUBLE, "usage: manual man|bash|zsh|fish < TEMPLATE > FILE");
}
