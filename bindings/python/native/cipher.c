/* The EXPERIMENTAL toy cipher and its keystreams. */
#include "module.h"

FUNCTION(keystream)
{
    const uint8_t *key;
    unsigned long long length;
    passdoku_box box;
    passdoku_design design = {0};
    const char *base;
    unsigned jobs;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&K(ii)zzI", to_key, &key, &length, &box.rows, &box.columns,
                          &design.steps, &base, &jobs) ||
        !call_begin(&call))
        return NULL;
    call_in_parallel(&call, jobs, Py_None);
    bool standard = true;
    passdoku_status status =
        base ? passdoku_base_parse(call.context, &standard, base) : PASSDOKU_OK;
    design.mixed_base = !standard;
    if (!status)
        status = passdoku_write_design(call.context, call_writer(&call), key, design, box, length);
    return call_end_output(&call, status);
}

/* What encrypting and decrypting both take. */
struct message {
    const char *bytes, *passphrase;
    Py_ssize_t size, passphrase_size;
    unsigned jobs;
};

FUNCTION(encrypt_bytes)
{
    struct message in;
    passdoku_cipher cipher;
    const char *mode;
    int armor;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#y#s(ii)pO&I", &in.bytes, &in.size, &in.passphrase,
                          &in.passphrase_size, &mode, &cipher.box_rows, &cipher.box_columns, &armor,
                          to_kdf, &cipher.kdf, &in.jobs) ||
        !call_begin(&call))
        return NULL;
    call_in_parallel(&call, in.jobs, Py_None);
    cipher.armor = armor;
    passdoku_status status = passdoku_mode_parse(call.context, &cipher.mode, mode);
    if (!status)
        status = passdoku_encrypt(call.context, call_writer(&call),
                                  call_reader(&call, in.bytes, in.size), in.passphrase,
                                  (size_t)in.passphrase_size, &cipher);
    return call_end_output(&call, status);
}

FUNCTION(exceeds_default_limit)
{
    passdoku_kdf kdf;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_kdf, &kdf) || !call_begin(&call))
        return NULL;
    const bool exceeds = passdoku_kdf_check_limit(call.context, kdf, PASSDOKU_KDF_FILE_LIMIT);
    return call_end(&call, PASSDOKU_OK, "O", exceeds ? Py_True : Py_False);
}

FUNCTION(decrypt_bytes)
{
    struct message in;
    passdoku_kdf limit;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#y#O&I", &in.bytes, &in.size, &in.passphrase,
                          &in.passphrase_size, to_kdf, &limit, &in.jobs) ||
        !call_begin(&call))
        return NULL;
    call_in_parallel(&call, in.jobs, Py_None);
    return call_end_output(&call,
                           passdoku_decrypt(call.context, call_writer(&call),
                                            call_reader(&call, in.bytes, in.size), in.passphrase,
                                            (size_t)in.passphrase_size, &limit));
}

PyMethodDef cipher_functions[] = {
    {ENTRY(keystream)},
    {ENTRY(encrypt_bytes)},
    {ENTRY(exceeds_default_limit)},
    {ENTRY(decrypt_bytes)},
    {0},
};
