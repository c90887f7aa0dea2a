#include "web/request.h"

#include <stdlib.h>

#include "platform/crypto.h"

/* The worker has these. */
void host_progress(double done, double total);
void host_reply(passdoku_status status, const char *text);

static bool tell_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    host_progress((double)done, (double)total);
    return true; /* a busy worker hears nothing, so the page cancels by ending it */
}

EXPORT(struct request *, begin, void)
{
    struct request *request = calloc(1, sizeof *request);
    if (!request || !(request->context = passdoku_new())) {
        free(request);
        return NULL;
    }
    passdoku_set_progress(request->context, tell_progress, NULL);
    buffer_add_char(&request->reply, '{');
    return request;
}

/* Room for an argument, which lasts as long as the request; or NULL. */
EXPORT(struct bytes *, argument, struct request *request, size_t size)
{
    struct bytes *bytes = calloc(1, sizeof *bytes + size + 1);
    if (bytes) {
        *bytes = (struct bytes){request->arguments, size};
        request->arguments = bytes;
    }
    return bytes;
}

EXPORT(void, end, struct request *request, passdoku_status status)
{
    buffer_add_char(&request->reply, '}');
    if (!status && request->reply.failed)
        status = FAIL_NO_MEMORY(request->context);
    host_reply(status,
               status ? passdoku_message(request->context) : buffer_string(&request->reply));
    for (struct bytes *bytes = request->arguments, *next; bytes; bytes = next) {
        next = bytes->next;
        wipe_and_free(bytes, sizeof *bytes + bytes->size);
    }
    buffer_free(&request->reply);
    passdoku_free(request->context);
    free(request);
}
