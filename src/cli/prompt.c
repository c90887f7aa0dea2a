/*
 * The terminal's own line editing cuts a line at 4095 bytes without a word, so it is turned off
 * and its editing keys are obeyed here.
 */
#include "cli/prompt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/report.h"

static struct termios usual;

static bool read_byte(int terminal, char *byte)
{
    ssize_t got;
    do
        got = read(terminal, byte, 1);
    while (got < 0 && errno == EINTR);
    return got == 1;
}

static bool is_key(char byte, int key)
{
    return usual.c_cc[key] != _POSIX_VDISABLE && (cc_t)byte == usual.c_cc[key];
}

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

/* `ending` is the byte that ended the line before, and becomes the one that ends this. */
static void ask(int terminal, struct typed *line, char *ending, const char *question)
{
    dprintf(terminal, "%s: ", question);
    line->size = 0;
    char byte = *ending;
    for (;;) {
        const bool after_return = byte == '\r';
        if (!read_byte(terminal, &byte))
            die(EXIT_TROUBLE, "the terminal closed before the passphrase ended");
        if (byte == '\n' && after_return)
            continue;
        if (byte == '\n' || byte == '\r' || is_key(byte, VEOF))
            break;
        if (is_key(byte, VKILL))
            line->size = 0;
        else if (line->size == sizeof line->bytes)
            continue; /* bytes are lost, so it has to stay too long */
        else if (is_key(byte, VERASE) || byte == '\b' || byte == 0x7F)
            erase_character(line);
        else if (is_key(byte, VWERASE))
            erase_word(line);
        else
            line->bytes[line->size++] = byte;
    }
    *ending = byte;
    dprintf(terminal, "\n");
}

/* The rest of a paste is there at once, before anyone could have typed it. */
static bool more_lines_wait(int terminal)
{
    char byte = '\n';
    struct pollfd waiting = {terminal, POLLIN, 0};
    while ((byte == '\n' || byte == '\r') && poll(&waiting, 1, 0) == 1)
        if (!read_byte(terminal, &byte))
            return false;
    return byte != '\n' && byte != '\r';
}

/*
 * In `decrypt | encrypt`, two of us want the terminal, and must take turns. The lock is on our own
 * device, since /dev/tty is one file for everyone's terminals.
 */
static void lock_terminal(short type)
{
    for (int descriptor = STDERR_FILENO; descriptor >= STDIN_FILENO; descriptor--)
        if (isatty(descriptor) && fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = type}) == 0)
            return;
}

void prompt_passphrase(struct typed *first, struct typed *again)
{
    lock_terminal(F_WRLCK);
    const int terminal = open("/dev/tty", O_RDWR);
    if (terminal < 0 || tcgetattr(terminal, &usual) != 0)
        die(EXIT_TROUBLE, "no terminal to ask for the passphrase on; use --passphrase-file FILE");

    /* After Ctrl-Z and fg, the shell would have turned the echo back on. */
    void (*const on_stop)(int) = signal(SIGTSTP, SIG_IGN);
    struct termios hidden = usual;
    hidden.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    hidden.c_iflag &= ~(tcflag_t)ICRNL; /* or a pasted CR LF would be two lines */
    hidden.c_cc[VMIN] = 1;
    hidden.c_cc[VTIME] = 0;
    cleanup_terminal(terminal, &usual);
    if (tcsetattr(terminal, TCSAFLUSH, &hidden) != 0)
        die(EXIT_TROUBLE, "cannot hide the passphrase: %s", strerror(errno));

    char ending = 0;
    ask(terminal, first, &ending, again ? "New passphrase" : "Passphrase");
    if (again && first->size > 0)
        ask(terminal, again, &ending, "New passphrase again");
    if (more_lines_wait(terminal))
        die(EXIT_TROUBLE, "the passphrase has several lines; it must be one line");

    tcsetattr(terminal, TCSANOW, &usual);
    cleanup_terminal(-1, NULL);
    signal(SIGTSTP, on_stop);
    close(terminal);
    lock_terminal(F_UNLCK);
}
