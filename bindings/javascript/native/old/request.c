#include "native/old/request.h"

#include <stdlib.h>

#include "platform/crypto.h"

/* The worker has these. */
__attribute__((import_name("host_progress"))) void host_progress(double done, double total);
__attribute__((import_name("host_reply"))) void host_reply(passdoku_status status,
                                                           const char *text);

static bool tell_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    host_progress((double)done, (double)total);
    return true; /* a busy worker hears nothing, so the page cancels by ending it */
}

passdoku_status refuse(struct request *request, const char *message)
{
    buffer_add_text(&request->refusal, message);
    return PASSDOKU_BAD_ARGUMENT;
}

passdoku_status refuse_no_memory(struct request *request)
{
    request->refusal.failed = true;
    return PASSDOKU_NO_MEMORY;
}

static const char *message_of(struct request *request)
{
    return request->refusal.failed ? "out of memory"
           : request->refusal.size ? buffer_string(&request->refusal)
                                   : passdoku_message(request->context);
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
        status = refuse_no_memory(request);
    host_reply(status, status ? message_of(request) : buffer_string(&request->reply));
    for (struct bytes *bytes = request->arguments, *next; bytes; bytes = next) {
        next = bytes->next;
        wipe_and_free(bytes, sizeof *bytes + bytes->size);
    }
    buffer_free(&request->reply);
    buffer_free(&request->refusal);
    passdoku_puzzle_free(request->puzzle);
    passdoku_free(request->context);
    free(request);
}
