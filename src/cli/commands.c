#include "cli/commands.h"

const struct command *const commands[] = {
    &generate_command,  &solve_command,         &check_command,          &explain_command,
    &grade_command,     &convert_command,       &transform_command,      &canon_command,
    &same_command,      &tour_command,          &count_grids_command,    &count_tours_command,
    &key_command,       &encrypt_command,       &decrypt_command,        &inspect_command,
    &keystream_command, &vectors_write_command, &vectors_verify_command, &vectors_show_command,
    &lab_judge_command, &lab_density_command,   &lab_stats_command,      &lab_distinguish_command,
    &lab_leak_command,  &lab_reuse_command,     &lab_avalanche_command,  &lab_guess_command,
    &lab_all_command,   &lab_crack_command,     &lab_image_command,      NULL,
};
