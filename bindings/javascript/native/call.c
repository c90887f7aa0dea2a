#include "native/call.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/scan.h"
#include "platform/crypto.h"

#define IMPORT(name) __attribute__((import_name(#name))) name

int IMPORT(call_read)(uint8_t *bytes, size_t size);
void IMPORT(call_write)(const uint8_t *bytes, size_t size);
bool IMPORT(call_progress)(double done, double total);
void IMPORT(call_reply)(const char *status, const char *text);

/* ---- Arguments ---- */

enum { NAME_SIZE = 24 };

struct argument {
    _Alignas(uint64_t) char name[NAME_SIZE];
    struct argument *next;
    size_t size;
    uint8_t bytes[];
};

_Static_assert(offsetof(struct argument, bytes) == 32, "src/library.ts has this number");

struct span bytes_of(const struct call *call, const char *name)
{
    for (const struct argument *each = call->arguments; each; each = each->next)
        if (strcmp(each->name, name) == 0)
            return (struct span){each->bytes, each->size};
    return (struct span){0};
}

uint64_t number_of(const struct call *call, const char *name, uint64_t otherwise)
{
    const char *digits = text_of(call, name);
    uint64_t number;
    return digits && scan_number(&digits, &number) ? number : otherwise;
}

/* ---- Input, output and errors ---- */

static ptrdiff_t read_input(void *user, uint8_t *bytes, size_t size)
{
    (void)user;
    return call_read(bytes, size);
}

passdoku_reader call_input(void)
{
    return (passdoku_reader){read_input, NULL};
}

static void flush_output(struct call *call)
{
    if (call->pending_size)
        call_write(call->pending, call->pending_size);
    passdoku_wipe(call->pending, call->pending_size);
    call->pending_size = 0;
}

static bool write_output(void *user, const uint8_t *bytes, size_t size)
{
    struct call *call = user;
    call->written += size;
    if (size > sizeof call->pending - call->pending_size)
        flush_output(call);
    if (size > sizeof call->pending) {
        call_write(bytes, size);
    } else {
        memcpy(call->pending + call->pending_size, bytes, size);
        call->pending_size += size;
    }
    return true;
}

passdoku_writer call_output(struct call *call)
{
    return (passdoku_writer){write_output, call};
}

static bool tell_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    return call_progress((double)done, (double)total);
}

passdoku_status refuse(struct call *call, const char *format, ...)
{
    char message[1024];
    va_list details;
    va_start(details, format);
    vsnprintf(message, sizeof message, format, details);
    va_end(details);
    buffer_add_text(&call->refusal, message);
    return call->refusal.failed ? PASSDOKU_NO_MEMORY : PASSDOKU_BAD_ARGUMENT;
}

passdoku_status run_out(struct call *call)
{
    call->refusal.failed = true;
    return PASSDOKU_NO_MEMORY;
}

void put_text_or_null(struct buffer *json, const char *name, const char *text)
{
    if (text)
        json_put_text(json, name, text);
    else
        json_put_spelled(json, name, "null");
}

/* ---- What JavaScript calls before and after a CALL ---- */

EXPORT_AS("call_begin") struct call *call_begin(void);
EXPORT_AS("call_argument") struct argument *call_argument(struct call *call, size_t size);
EXPORT_AS("call_end") void call_end(struct call *call, passdoku_status status);

/* NULL if memory ran out. */
struct call *call_begin(void)
{
    struct call *call = calloc(1, sizeof *call);
    if (!call || !(call->context = passdoku_new())) {
        free(call);
        return NULL;
    }
    passdoku_set_progress(call->context, tell_progress, NULL);
    buffer_add_char(&call->reply, '{');
    return call;
}

/* One whose name and bytes are yet to be filled in, or NULL. */
struct argument *call_argument(struct call *call, size_t size)
{
    struct argument *argument = size < SIZE_MAX / 2 ? calloc(1, sizeof *argument + size + 1) : NULL;
    if (argument) {
        *argument = (struct argument){.next = call->arguments, .size = size};
        call->arguments = argument;
    }
    return argument;
}

static const char *message_of(struct call *call)
{
    return call->refusal.failed ? "out of memory"
           : call->refusal.size ? buffer_string(&call->refusal)
                                : passdoku_message(call->context);
}

static void call_free(struct call *call)
{
    for (struct argument *each = call->arguments, *next; each; each = next) {
        next = each->next;
        wipe_and_free(each, sizeof *each + each->size);
    }
    buffer_free(&call->reply);
    buffer_free(&call->refusal);
    passdoku_layout_free(call->layout);
    passdoku_symbols_free(call->symbols);
    passdoku_parser_free(call->parser);
    passdoku_recipe_free(call->recipe);
    passdoku_puzzle_free(call->puzzle);
    passdoku_puzzle_free(call->original);
    passdoku_tour_free(call->tour);
    passdoku_free(call->context);
    free(call);
}

void call_end(struct call *call, passdoku_status status)
{
    flush_output(call);
    buffer_add_char(&call->reply, '}');
    if (!status && call->reply.failed)
        status = run_out(call);
    if (status)
        call_reply(passdoku_status_name(status), message_of(call));
    else
        call_reply(NULL, buffer_string(&call->reply));
    call_free(call);
}
