/*
 * Loading the command, or a sanitizer's runtime, takes longer than most tests take to run. With
 * this library the command stops before main, and forks for each request on the socket that is its
 * standard input. tests/cli/fork_server.py is the other end.
 */
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/macros.h"

typedef int main_function(int argc, char **argv);
typedef int start_function(main_function *main, int argc, char **argv, void *init, void *fini,
                           void *loader_fini, void *stack_end);

static main_function *command_main;

enum { STREAMS = 3, FOLDER = STREAMS, DESCRIPTORS };

struct request {
    int descriptors[DESCRIPTORS];
    char words[1 << 17]; /* each ends in a zero byte */
    size_t size;
};

static void must(int holds)
{
    if (!holds)
        abort();
}

/* Returns 0 once the other end has closed. */
static size_t receive(struct request *request)
{
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof request->descriptors)];
    struct msghdr message = {
        .msg_iov = &(struct iovec){request->words, sizeof request->words},
        .msg_iovlen = 1,
        .msg_control = control,
        .msg_controllen = sizeof control,
    };
    const ssize_t size = recvmsg(STDIN_FILENO, &message, 0);
    if (size <= 0)
        return 0;
    must(!(message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) && CMSG_FIRSTHDR(&message));
    memcpy(request->descriptors, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof request->descriptors);
    return request->size = (size_t)size;
}

static void close_descriptors(const struct request *request)
{
    for (int i = 0; i < DESCRIPTORS; i++)
        close(request->descriptors[i]);
}

/* In the child, which gets what a new process would have, and ends if the server is killed. */
static int run(struct request *request)
{
    must(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && setsid() > 0);
    must(fchdir(request->descriptors[FOLDER]) == 0);
    for (int i = 0; i < STREAMS; i++)
        must(dup2(request->descriptors[i], i) == i);
    close_descriptors(request);

    static char *argv[1 << 12];
    int argc = 0;
    for (size_t at = 0; at < request->size; at += strlen(request->words + at) + 1) {
        must((size_t)argc + 1 < COUNT(argv));
        argv[argc++] = request->words + at;
    }
    return command_main(argc, argv);
}

static int serve(int argc, char **argv)
{
    (void)argc, (void)argv;
    unsetenv("LD_PRELOAD"); /* or a sanitizer's symbolizer would become a server too */
    static struct request request;
    while (receive(&request)) {
        const pid_t child = fork();
        if (child == 0)
            return run(&request);
        close_descriptors(&request);
        int status;
        must(child > 0 && waitpid(child, &status, 0) == child);
        must(write(STDIN_FILENO, &status, sizeof status) == sizeof status);
    }
    return EXIT_SUCCESS;
}

start_function __libc_start_main; /* NOLINT(bugprone-reserved-identifier): libc's name */

int __libc_start_main(main_function *main, int argc, char **argv, void *init, void *fini,
                      void *loader_fini, void *stack_end)
{
    start_function *start = __extension__(start_function *) dlsym(RTLD_NEXT, __func__);
    command_main = main;
    return start(serve, argc, argv, init, fini, loader_fini, stack_end);
}
