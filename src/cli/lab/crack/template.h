/* `lab crack --template`. */
#ifndef CLI_LAB_CRACK_TEMPLATE_H
#define CLI_LAB_CRACK_TEMPLATE_H

#include "cli/options/call.h"

#define CRACK_REACH "a 49x49 block may hide about 20 digits or 12 letters"

noreturn void crack_by_template(const struct call *call);

#endif
