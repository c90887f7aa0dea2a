/* The EXPERIMENTAL cipher. */
#include "native/old/request.h"

/* The recipe of a keystream's first mask. */
EXPORT(passdoku_status, maskRecipe, struct request *request, int size)
{
    const char *recipe;
    const passdoku_status status =
        passdoku_keystream_recipe(request->context, &recipe, passdoku_box_squarest(size), 1);
    if (!status)
        json_put_text(&request->reply, "recipe", recipe);
    return status;
}

EXPORT(passdoku_status, keystream, struct request *request, const struct bytes *key, int box_rows,
       int box_columns, size_t size)
{
    struct buffer stream = {0};
    const passdoku_status status =
        passdoku_write_keystream(request->context, buffer_writer(&stream), key->data,
                                 (passdoku_box){box_rows, box_columns}, size);
    json_put_hex(&request->reply, "bytes", stream.bytes, stream.size);
    buffer_free(&stream);
    return status;
}

EXPORT(passdoku_status, encrypt, struct request *request, const struct bytes *passphrase,
       const struct bytes *message, passdoku_mode mode)
{
    struct buffer armor = {0};
    struct span rest = {message->data, message->size};
    const passdoku_status status = passdoku_encrypt(
        request->context, buffer_writer(&armor), span_reader(&rest), text_of(passphrase),
        passphrase->size, &(passdoku_cipher){mode, .armor = true});
    json_put_buffer(&request->reply, "armor", &armor);
    return status;
}

/* libsodium computes Argon2id with one lane only. */
static passdoku_status check_lanes(struct request *request, struct span bytes)
{
    passdoku_encrypted_file *file;
    passdoku_status status = passdoku_encrypted_open(request->context, &file, span_reader(&bytes));
    if (!status && passdoku_encrypted_header(file)->kdf.lanes > 1)
        status = refuse(
            request, "it was encrypted with several Argon2id lanes, which only the command can do");
    passdoku_encrypted_free(file);
    return status;
}

EXPORT(passdoku_status, decrypt, struct request *request, const struct bytes *passphrase,
       const struct bytes *file)
{
    struct buffer message = {0};
    struct span rest = {file->data, file->size};
    passdoku_status status = check_lanes(request, rest);
    if (!status)
        status = passdoku_decrypt(request->context, buffer_writer(&message), span_reader(&rest),
                                  text_of(passphrase), passphrase->size, NULL);
    if (!status)
        json_put_hex(&request->reply, "bytes", message.bytes, message.size);
    buffer_free(&message);
    return status;
}
