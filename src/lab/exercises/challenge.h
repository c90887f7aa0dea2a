/* One kind of challenge, and what the kinds share. */
#ifndef LAB_EXERCISES_CHALLENGE_H
#define LAB_EXERCISES_CHALLENGE_H

#include "lab/exercises/file.h"
#include "lab/lab.h"
#include "passdoku/cipher.h"

/* One drawing of a challenge. */
struct attempt {
    struct lab *lab;
    struct stream *stream;
    const struct exercise_file *files;
    const char *answer, *commands; /* Markdown, and the lines of a code block */
};

/* The texts are Markdown for the handout, the same in every set. */
struct challenge {
    const char *title, *grade, *story, *files, *question, *hint, *lesson;

    /* Returns false unless the lab's attack gives the answer, and no other. */
    bool (*draw)(struct attempt *attempt);
};

extern const struct challenge which_stream_challenge, which_message_challenge, byte_run_challenge,
    pin_challenge, weak_passphrase_challenge, form_letter_challenge;

/* In bytes. With so much text after it, a secret is never in the partial block at the end. */
size_t attempt_block_size(const struct attempt *attempt);

uint8_t *attempt_draw_bytes(struct attempt *attempt, size_t size);
const char *attempt_draw_text(struct attempt *attempt, const char *alphabet, size_t length);

void attempt_add_file(struct attempt *attempt, const char *name, struct span content);

/* Adds an encrypted file, and returns it. For NULL, the passphrase is one that nobody can guess. */
struct span attempt_encrypt(struct attempt *attempt, const char *name, struct span message,
                            passdoku_mode mode, const char *passphrase);

/* Whether just one message of the template gives masks. */
bool attempt_has_one_fit(struct attempt *attempt, struct span file, const char *template,
                         const char *alphabet);

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

#endif
