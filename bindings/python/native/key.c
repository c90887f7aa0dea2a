/* Keys. Their bytes lie outside Python's objects, where they can be wiped. */
#include "module.h"

FUNCTION(derive_key)
{
    const char *passphrase, *salt;
    Py_ssize_t size;
    passdoku_kdf kdf;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#sO&", &passphrase, &size, &salt, to_kdf, &kdf) ||
        !call_begin(&call))
        return NULL;
    uint8_t *key = malloc(PASSDOKU_KEY_SIZE);
    const passdoku_status status =
        key ? passdoku_key(call.context, key, passphrase, (size_t)size, salt, &kdf)
            : call_no_memory(&call);
    PyObject *result = call_end(&call, status, "O&", take_key, &key);
    free_key(key);
    return result;
}

/* Also refuses a text that is no passphrase. */
FUNCTION(passphrase_warning)
{
    const char *passphrase;
    Py_ssize_t size;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#", &passphrase, &size) || !call_begin(&call))
        return NULL;
    passdoku_phrase phrase;
    const passdoku_status status =
        passdoku_normalise_passphrase(call.context, &phrase, passphrase, (size_t)size);
    const char *warning = status ? NULL : passdoku_passphrase_warning(&phrase);
    passdoku_wipe(&phrase, sizeof phrase);
    return call_end(&call, status, "z", warning);
}

FUNCTION(key_of_bytes)
{
    const char *bytes;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(arguments, "y#", &bytes, &size))
        return NULL;
    if (size != PASSDOKU_KEY_SIZE)
        return PyErr_Format(PyExc_ValueError, "a key has %d bytes", PASSDOKU_KEY_SIZE);
    uint8_t *key = malloc(PASSDOKU_KEY_SIZE);
    if (!key)
        return PyErr_NoMemory();
    memcpy(key, bytes, PASSDOKU_KEY_SIZE);
    PyObject *result = take_key(&key);
    free_key(key);
    return result;
}

FUNCTION(key_bytes)
{
    const uint8_t *key;
    if (!PyArg_ParseTuple(arguments, "O&", to_key, &key))
        return NULL;
    return PyBytes_FromStringAndSize((const char *)key, PASSDOKU_KEY_SIZE);
}

FUNCTION(key_settings)
{
    const uint8_t *key;
    const char *salt;
    passdoku_kdf kdf;
    if (!PyArg_ParseTuple(arguments, "O&sO&", to_key, &key, &salt, to_kdf, &kdf))
        return NULL;
    const passdoku_key_settings settings = passdoku_key_settings_of(key, salt, &kdf);
    return Py_BuildValue("sz(III)", settings.key_check, settings.salt, settings.kdf.memory_kib,
                         settings.kdf.passes, settings.kdf.lanes);
}

PyMethodDef key_functions[] = {
    {ENTRY(derive_key)}, {ENTRY(passphrase_warning)}, {ENTRY(key_of_bytes)},
    {ENTRY(key_bytes)},  {ENTRY(key_settings)},       {0},
};
