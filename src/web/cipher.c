/* The EXPERIMENTAL cipher. */
#include "cipher/encrypted_file.h"
#include "cipher/keystream.h"
#include "web/request.h"

EXPORT(passdoku_status, keystream, struct request *request, const struct bytes *key, int box_rows,
       int box_columns, size_t size)
{
    struct buffer stream = {0};
    uint8_t *bytes = buffer_extend(&stream, size);
    const passdoku_status status = bytes ? passdoku_keystream(request->context, bytes, size,
                                                              key->data, box_rows, box_columns, 0)
                                         : FAIL_NO_MEMORY(request->context);
    if (!status)
        json_put_hex(&request->reply, "bytes", bytes, size);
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
static passdoku_status check_lanes(passdoku_context *context, struct span file)
{
    passdoku_encrypted_file *opener;
    passdoku_status status = passdoku_encrypted_open(context, &opener, span_reader(&file));
    if (!status && opener->header.kdf.lanes > 1)
        status =
            FAIL(context, PASSDOKU_TOO_COSTLY,
                 "it was encrypted with several Argon2id lanes, which only the command can do");
    passdoku_encrypted_free(opener);
    return status;
}

EXPORT(passdoku_status, decrypt, struct request *request, const struct bytes *passphrase,
       const struct bytes *file)
{
    struct buffer message = {0};
    struct span rest = {file->data, file->size};
    passdoku_status status = check_lanes(request->context, rest);
    if (!status)
        status = passdoku_decrypt(request->context, buffer_writer(&message), span_reader(&rest),
                                  text_of(passphrase), passphrase->size, NULL);
    if (!status)
        json_put_hex(&request->reply, "bytes", message.bytes, message.size);
    buffer_free(&message);
    return status;
}
