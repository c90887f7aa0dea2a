#include <argon2.h>

#include "platform/kdf.h"
#include "support/test.h"

/* RFC 9106, section 5.3. It has a secret and associated data, which only libargon2 takes. */
TEST(libargon2_gives_the_vector_of_rfc_9106)
{
    uint8_t tag[32], password[32], salt[16], secret[8], data[12];
    argon2_context work = {
        .out = tag,
        .outlen = sizeof tag,
        .pwd = memset(password, 1, sizeof password),
        .pwdlen = sizeof password,
        .salt = memset(salt, 2, sizeof salt),
        .saltlen = sizeof salt,
        .secret = memset(secret, 3, sizeof secret),
        .secretlen = sizeof secret,
        .ad = memset(data, 4, sizeof data),
        .adlen = sizeof data,
        .t_cost = 3,
        .m_cost = 32,
        .lanes = 4,
        .threads = 1,
        .version = ARGON2_VERSION_13,
    };
    assert_int_equal(argon2id_ctx(&work), ARGON2_OK);
    assert_hex(tag, sizeof tag, "0d640df58d78766c08c037a34a8b53c9d01ef0452d75b65eb52520e96b01e659");
}

static void assert_as_libargon2(passdoku_kdf cost)
{
    uint8_t password[200], salt[SALT_SIZE], ours[KEY_SIZE], theirs[KEY_SIZE];
    const size_t size = 1 + test_random(sizeof password);
    test_random_bytes(password, size);
    test_random_bytes(salt, sizeof salt);
    assert_true(kdf_argon2id(ours, (char *)password, size, salt, cost));
    assert_int_equal(argon2id_hash_raw(cost.passes, cost.memory_kib, cost.lanes, password, size,
                                       salt, sizeof salt, theirs, sizeof theirs),
                     ARGON2_OK);
    assert_memory_equal(ours, theirs, KEY_SIZE);
}

TEST(libsodium_agrees_with_libargon2_on_one_lane)
{
    for (uint32_t memory = 8; memory < 80; memory++)
        assert_as_libargon2((passdoku_kdf){memory, 1 + test_random(4), 1});
    assert_as_libargon2((passdoku_kdf){65536, 3, 1});
}

TEST(several_lanes_on_one_thread_give_the_key_of_a_thread_for_each)
{
    for (uint32_t lanes = 2; lanes <= 6; lanes++)
        assert_as_libargon2((passdoku_kdf){8 * lanes + test_random(99), 2, lanes});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(libargon2_gives_the_vector_of_rfc_9106),
        RUN(libsodium_agrees_with_libargon2_on_one_lane),
        RUN(several_lanes_on_one_thread_give_the_key_of_a_thread_for_each),
    };
    return cmocka_run_group_tests_name("platform/kdf", tests, NULL, NULL);
}
