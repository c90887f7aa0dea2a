#include "cli/lab/crack/template.h"

#include "base/json.h"
#include "cli/lab/crack/crack_call.h"
#include "lab/crack/alphabet.h"
#include "lab/crack/readings.h"
#include "lab/crack/template.h"

enum { DEFAULT_SECONDS = 10, DEFAULT_LIMIT = 1000, MAX_LIMIT = 10000 };

#define REACH "the search reaches about 20 digits or 12 letters in a 49x49 block"

/* One way to take the user's template, and what came of it. */
struct attempt {
    struct template template;
    const char *changes;
    bool literal; /* a question mark may be itself, though the alphabet has none */
    struct messages messages;
};

static struct template call_template(const struct call *call)
{
    struct template template = {
        .most_messages = (size_t)call_number(call, OPT_LIMIT, DEFAULT_LIMIT, MAX_LIMIT),
        .seconds = given(call, OPT_TIMEOUT) ? call_seconds(call, OPT_TIMEOUT) : DEFAULT_SECONDS,
    };
    const char *alphabet =
        given(call, OPT_ALPHABET) ? call->values[OPT_ALPHABET] : DEFAULT_ALPHABET;
    must(call->context, alphabet_parse(call->context, &template.alphabet, alphabet), "--alphabet");
    return template;
}

static struct attempt try_reading(struct lab *lab, const struct ciphertext *ciphertext,
                                  struct template template, struct template_reading reading)
{
    template.text = reading.text;
    struct attempt plain = {template, reading.changes,
                            .messages = crack_template(lab, ciphertext, &template)};
    if (!is_rejected(&plain.messages) || byte_set_has(&template.alphabet, UNKNOWN) ||
        !unknowns_in_block(lab_layout(lab, ciphertext->header.box), template.text,
                           plain.messages.block))
        return plain;
    byte_set_add(&template.alphabet, UNKNOWN);
    return (struct attempt){template, reading.changes, true,
                            crack_template(lab, ciphertext, &template)};
}

/*
 * The first reading that fits, or whose search is cut short. If there is none, the likeliest tells
 * why. A later one that is merely too short to check is no better than that.
 */
static struct attempt try_readings(struct lab *lab, const struct ciphertext *ciphertext,
                                   struct template template, const struct readings *readings)
{
    const struct attempt first = try_reading(lab, ciphertext, template, readings->items[0]);
    for (size_t i = 1; i < readings->count && is_rejected(&first.messages); i++) {
        const struct attempt other = try_reading(lab, ciphertext, template, readings->items[i]);
        if (other.messages.count ||
            (other.messages.obstacle && other.messages.obstacle != PARTIAL_BLOCK))
            return other;
    }
    return first;
}

static const char *why_rejected(struct lab *lab, const struct ciphertext *ciphertext,
                                const struct attempt *attempt, const char *block, size_t unknowns)
{
    const size_t size = attempt->template.text.size;
    return pool_printf(lab->pool, "nothing fits in %s: a byte of the template is wrong there%s%s",
                       block, unknowns ? ", or one that is unknown is not in --alphabet" : "",
                       size < ciphertext->bytes.size
                           ? pool_printf(lab->pool,
                                         "; the template has %zu bytes and the message %zu", size,
                                         ciphertext->bytes.size)
                           : "");
}

/* Why the list is empty or may lack a message; NULL if neither. */
static const char *reason_for(struct lab *lab, const struct ciphertext *ciphertext,
                              const struct attempt *attempt)
{
    const struct messages *messages = &attempt->messages;
    const struct template *template = &attempt->template;
    const passdoku_layout *layout = lab_layout(lab, ciphertext->header.box);
    const struct block_bytes bytes = block_bytes(layout, messages->block);
    const size_t end = MIN(bytes.end, template->text.size);
    const size_t unknowns = unknowns_in_block(layout, template->text, messages->block);
    const char *block = pool_printf(lab->pool, "block %zu (bytes %zu to %zu)", messages->block + 1,
                                    bytes.start + 1, end);
    switch (messages->obstacle) {
    case PARTIAL_BLOCK:
        if (messages->count)
            return pool_printf(lab->pool,
                               "%s is too short to pin its unknown bytes, so they stay question "
                               "marks; a whole block has %zu bytes",
                               block, bytes.end - bytes.start);
        return pool_printf(lab->pool,
                           "%zu bytes are too few to check; it takes nearly a whole block of %zu",
                           end, bytes.end);
    case TOO_MANY_UNKNOWN:
        return pool_printf(lab->pool, "%s has %zu unknown bytes, far too many to search; " REACH,
                           block, unknowns);
    case OUT_OF_TIME:
        return pool_printf(lab->pool,
                           "gave up on %s after %g s%s; narrow --alphabet, fill in more of the "
                           "template, or raise --timeout; " REACH,
                           block, template->seconds, messages->count ? ", so more may fit" : "");
    case TOO_MANY_MESSAGES:
        return pool_printf(lab->pool,
                           "over %zu guesses fit, so the true message may be missing; narrow "
                           "--alphabet, fill in more of the template, or raise --limit",
                           template->most_messages);
    default:
        return messages->count ? NULL : why_rejected(lab, ciphertext, attempt, block, unknowns);
    }
}

static void say_doubts(const struct attempt *attempt, size_t message_size)
{
    const struct messages *messages = &attempt->messages;
    const size_t size = attempt->template.text.size;
    if (*attempt->changes)
        say("note: the template was read %s", attempt->changes);
    if (!messages->count)
        return;
    if (attempt->literal)
        say("note: nothing fits --alphabet alone, so a ? could also stand for itself");
    if (size < message_size)
        say("note: the template covers only the first %zu of %zu bytes", size, message_size);
    if (messages->checked < size && messages->obstacle != PARTIAL_BLOCK)
        say("note: bytes %zu to %zu are not checked, as they are too little of a block",
            messages->checked + 1, size);
    if (messages->count > 1 && (!messages->obstacle || messages->obstacle == PARTIAL_BLOCK))
        say("%zu messages fit, and the file does not tell which is true", messages->count);
}

/* With the unknown bytes, so that a reader need not look for the difference. */
static void write_heading(struct buffer *text, const struct messages *messages, size_t index)
{
    enum { MOST_SHOWN = 48 };
    const int16_t *filling = messages->fillings + index * messages->unknowns;
    buffer_printf(text, "%s==> message %zu of %zu: ", index ? "\n" : "", index + 1,
                  messages->count);
    for (size_t i = 0; i < MIN(messages->unknowns, MOST_SHOWN); i++)
        buffer_add_char(text,
                        (char)(filling[i] >= ' ' && filling[i] <= '~' ? filling[i] : UNKNOWN));
    buffer_add_text(text, messages->unknowns > MOST_SHOWN ? "... <==\n" : " <==\n");
}

static void write_text(struct crack_call *crack, const struct attempt *attempt)
{
    for (size_t i = 0; i < attempt->messages.count; i++) {
        if (attempt->messages.count > 1)
            write_heading(&crack->text, &attempt->messages, i);
        write_message(&crack->text, attempt->template.text, &attempt->messages, i);
        crack_flush(crack);
    }
}

static void write_list(struct buffer *json, const char *name, const struct attempt *attempt,
                       void (*put)(struct buffer *, const char *, const uint8_t *, size_t))
{
    json_open(json, name, '[');
    for (size_t i = 0; i < attempt->messages.count; i++) {
        struct buffer message = {0};
        write_message(&message, attempt->template.text, &attempt->messages, i);
        put(json, NULL, (const uint8_t *)whole_string(&message), message.size);
        buffer_free(&message);
    }
    json_close(json, ']');
}

static void write_json(struct buffer *json, const struct attempt *attempt)
{
    write_list(json, "messages", attempt, json_put_utf8);
    write_list(json, "messages_hex", attempt, json_put_hex);
    json_put_boolean(json, "complete", !attempt->messages.obstacle);
    json_put_integer(json, "checked_bytes", (int64_t)attempt->messages.checked);
}

static noreturn void conclude(struct crack_call *crack, const struct attempt *attempt,
                              const char *reason)
{
    const struct messages *messages = &attempt->messages;
    if (crack->json)
        write_json(&crack->text, attempt);
    else
        write_text(crack, attempt);
    const int status = messages->obstacle ? EXIT_UNDECIDED : messages->count ? 0 : EXIT_NO;
    crack_finish(crack, status, messages->count, reason);
}

void crack_by_template(const struct call *call)
{
    const struct template template = call_template(call);
    struct crack_call crack;
    struct lab *lab = &crack.work.lab;
    crack_start(&crack, call);
    const struct span file = crack_read(&crack, call->values[OPT_TEMPLATE]);
    if (!file.size)
        die(EXIT_TROUBLE, "the template is empty; write the message with ? for each unknown byte");
    const struct ciphertext ciphertext = crack_read_ciphertext(&crack);

    const struct attempt none = {.changes = ""};
    const char *hidden = crack_why_hidden(&crack, &ciphertext.header);
    if (hidden)
        conclude(&crack, &none, hidden);
    const struct readings readings = readings_of(lab->pool, file, ciphertext.bytes.size);
    if (!readings.count)
        conclude(&crack, &none,
                 pool_printf(lab->pool, "the message has %zu bytes, but the template has %zu",
                             ciphertext.bytes.size, file.size));

    const struct attempt attempt = try_readings(lab, &ciphertext, template, &readings);
    say_doubts(&attempt, ciphertext.bytes.size);
    conclude(&crack, &attempt, reason_for(lab, &ciphertext, &attempt));
}
