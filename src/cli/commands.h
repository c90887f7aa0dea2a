/* The commands, one file each; those of the lab share one. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options/call.h"

extern const struct command generate_command, solve_command, check_command, explain_command,
    grade_command, convert_command, transform_command, canon_command, same_command, tour_command,
    key_command, encrypt_command, decrypt_command, inspect_command, keystream_command,
    vectors_write_command, vectors_verify_command, vectors_show_command;

extern const struct command book_command, count_grids_command, count_tours_command;

extern const struct command lab_judge_command, lab_density_command, lab_stats_command,
    lab_distinguish_command, lab_leak_command, lab_reuse_command, lab_avalanche_command,
    lab_guess_command, lab_all_command, lab_crack_command, lab_image_command, lab_exercises_command;

/* All of them, in the order of the help. NULL follows the last. */
extern const struct command *const commands[];

/* The words that an option of a single command takes, up to NULL. */
extern const char *const up_to_names[], *const degree_names[];

#endif
