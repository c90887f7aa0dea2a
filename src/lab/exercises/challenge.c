#include "lab/exercises/challenge.h"

#include <string.h>

#include "cipher/encrypt.h"
#include "lab/crack/alphabet.h"
#include "lab/crack/template.h"

/* So that a word list takes a moment. A passphrase that must not be guessed is long instead. */
static const passdoku_kdf cheap_kdf = {.memory_kib = 64, .passes = 1, .lanes = 1};

size_t attempt_block_size(const struct attempt *attempt)
{
    return bytes_holding((size_t)box_grid_cells(attempt->lab->box));
}

uint8_t *attempt_draw_bytes(struct attempt *attempt, size_t size)
{
    uint8_t *bytes = POOL_NEW(attempt->lab->pool, uint8_t, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)stream_word(attempt->stream);
    return bytes;
}

const char *attempt_draw_text(struct attempt *attempt, const char *alphabet, size_t length)
{
    char *text = POOL_NEW(attempt->lab->pool, char, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = alphabet[stream_below(attempt->stream, (uint32_t)strlen(alphabet))];
    return text;
}

void attempt_add_file(struct attempt *attempt, const char *name, struct span content)
{
    struct exercise_file *file = POOL_NEW(attempt->lab->pool, struct exercise_file, 1);
    *file = (struct exercise_file){name, content, attempt->files};
    attempt->files = file;
}

struct span attempt_encrypt(struct attempt *attempt, const char *name, struct span message,
                            passdoku_mode mode, const char *passphrase)
{
    struct lab *lab = attempt->lab;
    passphrase = passphrase ? passphrase : attempt_draw_text(attempt, LETTERS, 32);
    passdoku_header header = {.mode = mode, .box = lab->box, .kdf = cheap_kdf};
    memcpy(header.salt, attempt_draw_bytes(attempt, SALT_SIZE), SALT_SIZE);
    uint8_t *key = POOL_NEW(lab->pool, uint8_t, KEY_SIZE);
    lab_must(lab,
             key_derive(lab->context, key, passphrase, strlen(passphrase), header.salt, cheap_kdf));

    struct buffer encrypted = {0};
    const passdoku_status status = encrypt_with(lab->context, buffer_writer(&encrypted),
                                                span_reader(&message), header, key, false);
    const struct span file = pool_take(lab->pool, &encrypted);
    lab_must(lab, status);
    attempt_add_file(attempt, name, file);
    return file;
}

bool attempt_has_one_fit(struct attempt *attempt, struct span file, const char *template,
                         const char *alphabet)
{
    struct lab *lab = attempt->lab;
    const struct ciphertext ciphertext = ciphertext_of(lab, file);
    struct template known = {span_of_string(template), .most_messages = 1};
    lab_must(lab, alphabet_parse(lab->context, &known.alphabet, alphabet));
    const struct messages messages = crack_template(lab, &ciphertext, &known);
    return messages.count == 1 && !messages.obstacle;
}
