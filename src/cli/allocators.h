/* Other people's libraries, which would crash or give a wrong status when they fail. */
#ifndef CLI_ALLOCATORS_H
#define CLI_ALLOCATORS_H

/* Makes jansson, GMP, CaDiCaL and nauty end with status 2. Call it before atexit. */
void allocators_install(void);

#endif
