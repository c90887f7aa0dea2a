/* The EXPERIMENTAL cipher. */
#include "native/key.h"
#include "native/layout.h"

CALL(keystream)
{
    passdoku_box box;
    bool standard = true;
    TRY(take_box(call, &box));
    if (is_given(call, "base"))
        TRY(passdoku_base_parse(call->context, &standard, text_of(call, "base")));
    return passdoku_write_design(call->context, call_output(call), bytes_of(call, "key").bytes,
                                 (passdoku_design){text_of(call, "design"), !standard}, box,
                                 number_of(call, "length", 0));
}

CALL(keystreamRecipe)
{
    passdoku_box box;
    const char *line;
    TRY(take_box(call, &box));
    TRY(passdoku_keystream_recipe(call->context, &line, box, number_of(call, "number", 1)));
    json_put_text(&call->reply, "line", line);
    return PASSDOKU_OK;
}

CALL(encrypt)
{
    passdoku_box box;
    TRY(take_box(call, &box));
    passdoku_cipher cipher = {.box_rows = box.rows,
                              .box_columns = box.columns,
                              .kdf = kdf_of(call),
                              .armor = is_given(call, "armor")};
    if (is_given(call, "mode"))
        TRY(passdoku_mode_parse(call->context, &cipher.mode, text_of(call, "mode")));
    return passdoku_encrypt(call->context, call_output(call), call_input(), text_of(call, "secret"),
                            bytes_of(call, "secret").size, &cipher);
}

CALL(decrypt)
{
    const passdoku_kdf limit = kdf_of(call);
    return passdoku_decrypt(call->context, call_output(call), call_input(), text_of(call, "secret"),
                            bytes_of(call, "secret").size, &limit);
}
