/* The parts of the man page and the completions that come from the tables of the commands. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

/* Each prints what takes the place of @COMMANDS@ in its template. */
void print_man(void);
void print_bash(void);
void print_zsh(void);
void print_fish(void);

#endif
