/* `lab crack --template`. */
#ifndef CLI_LAB_CRACK_TEMPLATE_H
#define CLI_LAB_CRACK_TEMPLATE_H

#include "cli/options/call.h"

noreturn void crack_by_template(const struct call *call);

#endif
