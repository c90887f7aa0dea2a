#include "cli/io/cleanup.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/macros.h"

static const int fatal_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                    SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2, SIGABRT};

static const char *_Atomic temporary;
static const struct termios *_Atomic terminal_settings;
static _Atomic int terminal;

/* In the background the settings are another job's, and to touch them would stop the command. */
void cleanup_restore_terminal(void)
{
    const struct termios *settings = terminal_settings;
    if (settings && tcgetpgrp(terminal) == getpgrp())
        tcsetattr(terminal, TCSAFLUSH, settings);
}

/* Also runs in a signal handler. */
static void undo(void)
{
    const char *path = temporary;
    if (path)
        unlink(path);
    cleanup_restore_terminal();
}

/* Dies of the signal after all, so that a shell knows to stop its script too. */
static void on_signal(int number)
{
    const int interrupted = errno;
    undo();
    signal(number, SIG_DFL);
    raise(number);
    errno = interrupted;
}

void cleanup_install(void)
{
    atexit(undo);
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an error like a full disk */
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        struct sigaction before, action = {.sa_handler = on_signal};
        sigemptyset(&action.sa_mask);
        sigaction(fatal_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(fatal_signals[i], &action, NULL);
    }
}

void cleanup_file(const char *path)
{
    temporary = path;
}

void cleanup_terminal(int descriptor, const struct termios *settings)
{
    terminal = descriptor;
    terminal_settings = settings;
}
