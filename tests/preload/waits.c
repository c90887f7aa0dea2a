/* Makes the file `waiting` when the command is about to sleep in poll with no time limit. */
#include <fcntl.h>
#include <poll.h>
#include <stddef.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int poll(struct pollfd *watched, nfds_t count, int timeout)
{
    const struct timespec limit = {timeout / 1000, timeout % 1000 * 1000000L};
    if (timeout < 0 && ppoll(watched, count, &(struct timespec){0}, NULL) == 0)
        close(creat("waiting", 0600));
    return ppoll(watched, count, timeout < 0 ? NULL : &limit, NULL);
}
