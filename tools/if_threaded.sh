#!/bin/sh
# if_threaded.sh PROGRAM   runs a unit test of make sanitize-threads, unless it can show nothing
# ThreadSanitizer needs a thread, a lock or a signal handler, or a library that may have one, to
# report more than ASan does. The linker tells what the test can reach, when it is given no library.
# The Makefile sets TESTED, the archive that the tests link.
set -eu

ld.lld --entry=main --gc-sections --unresolved-symbols=ignore-all -o "$1.bare" "$1.o" "$TESTED"
calls=$(nm --undefined-only "$1.bare")
rm "$1.bare"

case $calls in
*pthread_* | *thrd_* | *mtx_* | *sigaction* | *signal* | *dlopen* | *cairo_* | *argon2*) exec "$1" ;;
*) echo "$1 cannot reach a thread, a lock or a signal, so it is left to make sanitize." ;;
esac
