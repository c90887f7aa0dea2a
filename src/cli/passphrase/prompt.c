/*
 * The terminal's own line editing cuts a line at 4095 bytes without a word, so it is turned off
 * and its editing keys are obeyed here.
 */
#include "cli/passphrase/prompt.h"

#include <termios.h>

#include "cli/passphrase/tty.h"
#include "cli/report.h"

static void erase_character(struct typed *line)
{
    while (line->size > 0 && (line->bytes[--line->size] & 0xC0) == 0x80)
        continue;
}

static void erase_word(struct typed *line)
{
    while (line->size > 0 && line->bytes[line->size - 1] == ' ')
        line->size--;
    while (line->size > 0 && line->bytes[line->size - 1] != ' ')
        line->size--;
}

/* Takes what ended the line before, and returns what ends this one: a byte, or TTY_RESUMED. */
static int read_line(struct typed *line, int ending)
{
    line->size = 0;
    for (int byte = ending;;) {
        const bool after_return = byte == '\r';
        byte = tty_read();
        if (byte == TTY_CLOSED)
            die(EXIT_TROUBLE, "the terminal closed before the passphrase ended");
        if (byte == '\n' && after_return)
            continue;
        if (byte == '\n' || byte == '\r' || byte == TTY_RESUMED || tty_is_key(byte, VEOF))
            return byte;
        if (tty_is_key(byte, VKILL))
            line->size = 0;
        else if (line->size == sizeof line->bytes)
            continue; /* bytes are lost, so it has to stay too long */
        else if (tty_is_key(byte, VERASE) || byte == '\b' || byte == 0x7F)
            erase_character(line);
        else if (tty_is_key(byte, VWERASE))
            erase_word(line);
        else
            line->bytes[line->size++] = (char)byte;
    }
}

/* After a stop it starts again, since nobody can see which of their keys arrived. */
static void ask(struct typed *line, int *ending, const char *question)
{
    do {
        tty_print(question);
        *ending = read_line(line, *ending);
        tty_print("\n");
    } while (*ending == TTY_RESUMED);
}

/* The rest of a paste is there at once, before anyone could have typed it. */
static bool more_lines_wait(void)
{
    while (tty_has_input()) {
        const int byte = tty_read();
        if (byte != '\n' && byte != '\r')
            return byte != TTY_CLOSED && byte != TTY_RESUMED;
    }
    return false;
}

void prompt_passphrase(struct typed *first, struct typed *again)
{
    tty_open();
    int ending = 0;
    ask(first, &ending, again ? "New passphrase: " : "Passphrase: ");
    if (again && first->size > 0)
        ask(again, &ending, "New passphrase again: ");
    if (more_lines_wait())
        die(EXIT_TROUBLE, "the passphrase has several lines; it must be one line");
    tty_close();
}
