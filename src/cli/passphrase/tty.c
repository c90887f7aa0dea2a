/*
 * While the command is stopped, the shell has the terminal and turns its echo on. So the settings
 * are made again after every SIGCONT. From the background, setting them raises SIGTTOU, which keeps
 * the command stopped until `fg`.
 */
#include "cli/passphrase/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/io/blocking.h"
#include "cli/io/cleanup.h"
#include "cli/report.h"

static struct {
    int descriptor;
    int signals[2]; /* a pipe, since a flag could be set just before poll goes to sleep */
    struct termios usual;
    struct sigaction usual_stop, usual_continue;
} tty;

/* Stops the command after all, once the handler returns. An orphaned process just goes on. */
static void on_signal(int number)
{
    const int interrupted = errno;
    if (number == SIGTSTP) {
        signal(number, SIG_DFL);
        raise(number);
        cleanup_restore_terminal();
    }
    (void)!write(tty.signals[1], "", 1); /* a full pipe says as much */
    errno = interrupted;
}

static void catch_signal(int number)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static bool is_readable(int descriptor)
{
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, 0) == 1;
}

static void must_hide(bool done)
{
    if (!done)
        die(EXIT_TROUBLE, "cannot hide the passphrase: %s", strerror(errno));
}

static void hide_input(void)
{
    struct termios hidden = tty.usual;
    hidden.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    hidden.c_iflag &= ~(tcflag_t)ICRNL; /* or a pasted CR LF would be two lines */
    hidden.c_cc[VMIN] = 1;
    hidden.c_cc[VTIME] = 0;
    do {
        if (tty.usual_stop.sa_handler != SIG_IGN)
            catch_signal(SIGTSTP);
        must_hide(tcsetattr(tty.descriptor, TCSAFLUSH, &hidden) == 0);
    } while (read(tty.signals[0], &(char){0}, 1) == 1);
}

/*
 * In `decrypt | encrypt`, two of us want the terminal, and must take turns. The lock is on our own
 * device, since /dev/tty is one file for everyone's terminals. Each job locks a byte of its own, so
 * that a stopped one holds up no other.
 */
static void lock_terminal(short type)
{
    const struct flock lock = {.l_type = type, .l_start = getpgrp(), .l_len = 1};
    for (int descriptor = STDERR_FILENO; descriptor >= STDIN_FILENO; descriptor--)
        if (isatty(descriptor) && fcntl(descriptor, F_SETLKW, &lock) == 0)
            return;
}

void tty_open(void)
{
    lock_terminal(F_WRLCK);
    tty.descriptor = open("/dev/tty", O_RDWR | O_NONBLOCK);
    /* tcdrain waits for the foreground; until then the settings are the shell's line editor's. */
    if (tty.descriptor < 0 || tcdrain(tty.descriptor) != 0 ||
        tcgetattr(tty.descriptor, &tty.usual) != 0)
        die(EXIT_TROUBLE, "no terminal to ask for the passphrase on; use --passphrase-file FILE");
    cleanup_terminal(tty.descriptor, &tty.usual);

    must_hide(pipe2(tty.signals, O_NONBLOCK) == 0);
    sigaction(SIGTSTP, NULL, &tty.usual_stop);
    sigaction(SIGCONT, NULL, &tty.usual_continue);
    catch_signal(SIGCONT);
    hide_input();
}

void tty_close(void)
{
    tcsetattr(tty.descriptor, TCSANOW, &tty.usual);
    cleanup_terminal(-1, NULL);
    sigaction(SIGTSTP, &tty.usual_stop, NULL);
    sigaction(SIGCONT, &tty.usual_continue, NULL);
    close(tty.signals[0]);
    close(tty.signals[1]);
    close(tty.descriptor);
    lock_terminal(F_UNLCK);
}

void tty_print(const char *text)
{
    blocking_write(tty.descriptor, text, strlen(text));
}

int tty_read(void)
{
    struct pollfd either[] = {{tty.descriptor, POLLIN, 0}, {tty.signals[0], POLLIN, 0}};
    while (!is_readable(tty.signals[0])) {
        unsigned char byte;
        const ssize_t got = read(tty.descriptor, &byte, 1);
        if (got == 1)
            return byte;
        if (got == 0 || (errno != EAGAIN && errno != EINTR))
            return TTY_CLOSED;
        poll(either, COUNT(either), -1);
    }
    hide_input();
    return TTY_RESUMED;
}

bool tty_has_input(void)
{
    return is_readable(tty.descriptor);
}

bool tty_is_key(int byte, int key)
{
    return tty.usual.c_cc[key] != _POSIX_VDISABLE && byte == tty.usual.c_cc[key];
}
