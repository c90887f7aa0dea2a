#include "cli/passphrase/secret.h"

#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/io/blocking.h"
#include "cli/io/infile.h"
#include "cli/passphrase/file.h"
#include "cli/passphrase/prompt.h"
#include "platform/crypto.h"
#include "platform/encoding.h"

static struct {
    struct typed passphrase, again;
    passdoku_phrase normal, normal_again;
    uint8_t random[16], key[KEY_SIZE];
} secret;

void secret_wipe(void)
{
    passdoku_wipe(&secret, sizeof secret);
}

static void forbid_dumps(void)
{
    bool forbidden = setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
#ifdef PR_SET_DUMPABLE
    /* The limit does not hold where cores are piped to a program, as under systemd. */
    forbidden &= prctl(PR_SET_DUMPABLE, 0UL) == 0;
#endif
    if (!forbidden)
        say("warning: cannot turn off core dumps, so a crash could write secrets to disk");
}

void secret_prepare(const struct command *command)
{
    for (const struct takes *takes = command->options; takes->option; takes++)
        if (takes->option == OPT_PASSPHRASE_FILE)
            forbid_dumps();
}

/* 128 bits as eight groups of four hex digits. */
static void random_passphrase(struct typed *passphrase)
{
    crypto_random(secret.random, sizeof secret.random);
    char *end = passphrase->bytes;
    for (size_t i = 0; i < sizeof secret.random; i += 2, end += 5) {
        hex_encode(end, secret.random + i, 2);
        end[4] = '-';
    }
    passphrase->size = (size_t)(end - passphrase->bytes) - 1;
    /* Output under a passphrase that nobody saw could never be opened or made again. */
    const int size = (int)passphrase->size;
    if (blocking_printf(STDERR_FILENO, "passphrase: %.*s\n", size, passphrase->bytes) < 0)
        die(EXIT_TROUBLE, "cannot show the passphrase");
}

static bool typed_alike(passdoku_context *context)
{
    return !passdoku_normalise_passphrase(context, &secret.normal_again, secret.again.bytes,
                                          secret.again.size) &&
           secret.normal.size == secret.normal_again.size &&
           memcmp(secret.normal.bytes, secret.normal_again.bytes, secret.normal.size) == 0;
}

const struct typed *secret_passphrase(const struct call *call, bool confirm)
{
    struct typed *passphrase = &secret.passphrase;
    const char *path = call->values[OPT_PASSPHRASE_FILE], *text = call->values[OPT_PASSPHRASE];
    if (passphrase->size)
        return passphrase;

    if (path)
        read_passphrase_file(passphrase, path);
    else if (text)
        typed_set(passphrase, text, strlen(text));
    else if (given(call, OPT_RANDOM))
        random_passphrase(passphrase);
    else
        prompt_passphrase(passphrase, confirm ? &secret.again : NULL);

    must(call->context,
         passdoku_normalise_passphrase(call->context, &secret.normal, passphrase->bytes,
                                       passphrase->size),
         is_standard(path) ? NULL : path);
    if (confirm && !key_is_given(call) && !typed_alike(call->context))
        die(EXIT_TROUBLE, "the two passphrases differ; try again");
    const char *warning = passdoku_passphrase_warning(&secret.normal);
    if (warning)
        say("warning: %s", warning);
    return passphrase;
}

const uint8_t *secret_file_key(const struct call *call, const passdoku_encrypted_file *file)
{
    if (given(call, OPT_KEY)) {
        call_hex(call, OPT_KEY, secret.key, sizeof secret.key);
        return secret.key;
    }
    const struct typed *typed = secret_passphrase(call, false);
    const passdoku_kdf limit = call_kdf_limit(call);
    must(call->context, passdoku_encrypted_key(file, secret.key, typed->bytes, typed->size, &limit),
         NULL);
    return secret.key;
}

const uint8_t *secret_key(const struct call *call)
{
    uint8_t *key = secret.key;
    if (given(call, OPT_KEY)) {
        call_hex(call, OPT_KEY, key, sizeof secret.key);
    } else {
        const struct typed *typed = secret_passphrase(call, false);
        const passdoku_kdf kdf = call_kdf(call);
        must(call->context,
             passdoku_key(call->context, key, typed->bytes, typed->size, call_salt(call), &kdf),
             NULL);
    }

    char check[PASSDOKU_KEY_CHECK_SIZE];
    passdoku_key_check(check, key);
    if (given(call, OPT_KEY_CHECK) && strcasecmp(check, call->values[OPT_KEY_CHECK]) != 0)
        die(EXIT_NO, "%s: the key check is %s, not %s",
            given(call, OPT_KEY) ? "wrong key" : "wrong passphrase, salt or --kdf setting", check,
            call->values[OPT_KEY_CHECK]);
    return key;
}
