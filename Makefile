# make                  the command, the libraries, the man page and the completions, in build/
# make install          puts them under PREFIX (/usr/local) and DESTDIR; make uninstall removes them
# make library          just the libraries
# make install-library  just those, the headers and the pkg-config file
# make dist             a tarball of the last commit
#
# These first install the Debian packages that they lack:
# make deb              Debian packages
# make web              the page, build/passdoku.html
# make npm              the JavaScript package, build/passdoku-VERSION.tgz
# make python           the Python package, as a wheel in build/
# make demo             from a passphrase to puzzles, an encrypted message and back, in build/demo/
# make test             all quick tests
# make test-slow        those that take minutes: the largest vectors, the lab's tables, every fault,
#                       real spreadsheets; ONLY=FILE picks a file of tests
# make test-javascript  the JavaScript package, in Node; ONLY=FILE picks a file of tests
# make test-web         the page, in Chromium; CHROMIUM=PATH names another
# make test-python      just the Python package; PYTHONS='PATH ...' names other interpreters
# make test-install     a clone, the tarball and the packages; as root it installs and removes these
# make sanitize         the tests of the library and the command under ASan and UBSan
# make sanitize-threads the same under ThreadSanitizer, but for programs that can have no thread
# make portability      the vectors under gcc and clang, at -O0 and -O3, on four processors;
#                       ONLY='s390x-gcc-O3 ...' picks builds
# make fuzz             each parser under libFuzzer for SECONDS=600, or RUNS=N; ONLY picks puzzles,
#                       layouts, routes, hidden_texts, encrypted, armor, vectors, options, texts
#                       or book_plans
# make corpus           checks every answer on the public puzzle sets in CORPUS=FOLDER
# make bench            speed and memory; ONLY=generate, tiers, variants, kinds, print, solve,
#                       constraints, count, tours, crack, scaling, python or page runs a part;
#                       CORPUS=FOLDER adds those sets; TDOKU=LIBRARY, ISS=FOLDER, and commands in
#                       YARDSTICK, YARDSTICK64 and MINLEX, add peers
# make lint             formatters, linters and the type checker

PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
INCLUDEDIR = $(PREFIX)/include
LIBDIR = $(PREFIX)/lib
PKGCONFIGDIR = $(LIBDIR)/pkgconfig
DATADIR = $(PREFIX)/share
MANDIR = $(DATADIR)/man
DOCDIR = $(DATADIR)/doc/passdoku
BASHDIR = $(DATADIR)/bash-completion/completions
ZSHDIR = $(DATADIR)/zsh/site-functions
FISHDIR = $(DATADIR)/fish/vendor_completions.d
LDCONFIG ?= ldconfig

BUILD ?= build
CFLAGS ?= -O2 -g
NM ?= nm
OBJCOPY ?= objcopy
# Debian's python3-* packages serve its own interpreter, which need not be first on PATH.
PYTHON ?= $(if $(wildcard /etc/debian_version),/usr/bin/python3,python3)

VERSION := $(shell sed -n 's/.*define PASSDOKU_VERSION "\(.*\)"/\1/p' include/passdoku.h)
# The interface only grows, so this number does not follow the version.
ABI := 0
# The time of the last commit, which is also that of each file in the tarball.
SOURCE_DATE_EPOCH ?= $(shell [ -e .git ] && git log -1 --format=%ct 2>/dev/null || \
	date -r Makefile +%s)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wno-format-nonliteral -Wno-psabi
# As system headers, so that their warnings are not ours.
headers_of = $(patsubst -I%,-isystem%,$(shell pkg-config --cflags-only-I $(1) 2>/dev/null))
PROJECT_FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Iinclude -Isrc -I$(BUILD)/gen \
	-pthread $(WARNINGS)
# Shared, not static: libsodium and libargon2 define the same Argon2 symbols, and would crash.
CORE_LIBS := -lsodium -largon2 -lutf8proc -pthread
# Binding a function at its first call saves all registers on the stack, and any key in them.
BIND_NOW := -Wl,-z,now
LIBS := -lcadical -lstdc++ -ljansson -lexpat -linih -lcairo -lgmp -lnauty -ldl -lm $(CORE_LIBS)
# Debian's shared nauty brings in Cliquer, which is under the GPL. The static one does not.
STATIC_NAUTY ?= -l:libnauty.a

# The C files under some folders, at any depth.
sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$(1)))
LIBRARY := $(call objects,$(addprefix src/,platform base seed sudoku tour cipher draw book \
	vectors/verify))
# The parts that need more than CORE_LIBS.
EXTRA := $(call objects,$(addprefix src/,base/bigint.c base/statistics.c sudoku/solve/sat \
	sudoku/formats sudoku/canon/isomorphism.c sudoku/canon/sameness.c sudoku/count tour/formats \
	tour/count draw book/plan book/json.c book/contents book/typeset vectors/verify))
MANUAL := $(call objects,src/cli/manual)
LAB_AND_VECTORS := $(call objects,src/lab src/vectors/write)
COMMAND := $(filter-out $(MANUAL),$(call objects,src/cli)) $(LAB_AND_VECTORS)
SHARE := $(addprefix $(BUILD)/share/passdoku.,man bash zsh fish)
SUPPORT := $(call objects,tests/support)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(shell find tests -name 'test_*.c'))
PRELOADS := $(patsubst %.c,$(BUILD)/%.so,$(wildcard tests/preload/*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(wildcard bench/*.c))
C_FILES := $(sort $(shell find include src bindings examples tests bench -name '*.[ch]'))

# Trying them on each source and header would take most of a make that has nothing to do.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all library install install-library uninstall dist deb demo test test-slow test-install \
	sanitize sanitize-threads corpus bench lint lint-c lint-scripts clean programs run-tests

all: $(BUILD)/passdoku library $(SHARE)

library: $(BUILD)/libpassdoku.a $(BUILD)/libpassdoku-extra.so.$(VERSION)

$(BUILD)/passdoku: $(COMMAND) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $(BIND_NOW) -o $@ $^ $(LIBS:-lnauty=$(STATIC_NAUTY))

ifneq ($(findstring -fsanitize,$(CFLAGS)),)
$(BUILD)/passdoku: $(call objects,tests/sanitize)
endif

# Inner names get a prefix, so that they cannot clash with a caller's.
$(BUILD)/gen/inner-names: $(LIBRARY)
	$(NM) --portability --extern-only --defined-only $^ | \
		awk 'NF > 1 && !/^(passdoku)?_/ { print $$1, "passdoku__" $$1 }' > $@

# A member for each file, so that a program links only the libraries of what it calls.
$(BUILD)/libpassdoku.a: $(LIBRARY)
$(BUILD)/gen/core.a: $(filter-out $(EXTRA),$(LIBRARY))
$(BUILD)/gen/extra.a: $(EXTRA)
$(BUILD)/libpassdoku.a $(BUILD)/gen/core.a $(BUILD)/gen/extra.a: $(BUILD)/gen/inner-names
	rm -f $@
	$(AR) qc $@ $(filter %.o,$^)
	$(OBJCOPY) --redefine-syms=$(BUILD)/gen/inner-names $@

# For the same reason the shared form has two files. packaging/libpassdoku.so joins them.
shared = $(CC) $(CFLAGS) $(LDFLAGS) $(BIND_NOW) -shared -Wl,-soname,$(@F:.$(VERSION)=.$(ABI)) \
	-Wl,-Bsymbolic-functions -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive

$(BUILD)/libpassdoku.so.$(VERSION): $(BUILD)/gen/core.a
	$(shared) $(CORE_LIBS)

$(BUILD)/libpassdoku-extra.so.$(VERSION): $(BUILD)/gen/extra.a $(BUILD)/libpassdoku.so.$(VERSION)
	$(shared) -Wl,--exclude-libs,libcadical.a,--as-needed $(lastword $^) $(LIBS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) -Itests $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# One set of objects serves the command and both libraries. The second flag keeps the inlining.
$(LIBRARY): private PROJECT_FLAGS += -fPIC -fno-semantic-interposition
$(addprefix $(BUILD)/src/,draw/pango_library.o draw/text_run.o cli/options/fonts.o): \
	PROJECT_FLAGS += $(call headers_of,pangocairo)
$(BUILD)/src/sudoku/canon/isomorphism.o: PROJECT_FLAGS += $(call headers_of,nauty)

# Before a compiler's error, say what to install.
$(LIBRARY) $(COMMAND) $(MANUAL): | $(BUILD)/gen/has-headers
$(BUILD)/gen/has-headers:
	@sh tools/packages.sh check
	@mkdir -p $(@D) && touch $@

$(LAB_AND_VECTORS): | $(BUILD)/gen/schema.inc
$(BUILD)/gen/schema.inc: vectors/schema.json
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

$(BUILD)/manual: $(MANUAL) $(filter-out %/cli/main.o,$(COMMAND)) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(SHARE): $(BUILD)/share/passdoku.%: src/cli/manual/passdoku.% $(BUILD)/manual
	@mkdir -p $(@D)
	sed -e 's/@VERSION@/$(VERSION)/' -e "s/@DATE@/$$(date -u -d @$(SOURCE_DATE_EPOCH) +%F)/" $< | \
		$(BUILD)/manual $* > $@

# From an archive, each test links only the files that it needs.
TESTED = $(BUILD)/tests/tested.a
$(TESTED): $(SUPPORT) $(LAB_AND_VECTORS) $(LIBRARY)
	rm -f $@
	$(AR) qcs $@ $^

$(UNIT_TESTS): %: %.o $(TESTED)
	$(CC) $(CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ -lcmocka $(LIBS)

$(BUILD)/tests/base/test_no_memory: WRAPPED := malloc calloc realloc aligned_alloc free

# They stand in for libc, so no sanitizer or fortified header may come between.
$(PRELOADS): $(BUILD)/%.so: %.c tests/preload/preload.h Makefile
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) -Itests $(filter-out -fsanitize%,$(CFLAGS)) -U_FORTIFY_SOURCE -fPIC \
		$(BIND_NOW) -shared -o $@ $< -ldl

# It runs before the sanitizer is ready, and before the table of procedures is.
$(BUILD)/tests/sanitize/huge_pages.o: $(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(filter-out -fsanitize%,$(CFLAGS)) -fno-plt -c -o $@ $<

$(BENCHES): %: %.o $(LAB_AND_VECTORS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

programs: all $(UNIT_TESTS) $(PRELOADS) $(BENCHES)

# Takes the names of variables, and sets them for a command, whatever spaces or quotes they hold.
passing = $(foreach name,$(1),$(name)='$(subst ','\'',$($(name)))')
INSTALLER = $(call passing,BUILD VERSION ABI LIBS LDCONFIG DESTDIR PREFIX BINDIR \
	INCLUDEDIR LIBDIR PKGCONFIGDIR MANDIR DOCDIR BASHDIR ZSHDIR FISHDIR) sh tools/install.sh

install: all
	@$(INSTALLER) put library program

install-library: library
	@$(INSTALLER) put library

uninstall:
	@$(INSTALLER) remove library program

dist:
	@sh tools/dist.sh $(BUILD) passdoku-$(VERSION)

deb:
	@sh tools/packages.sh install build deb
	+@$(call passing,MAKE BUILD VERSION ABI SOURCE_DATE_EPOCH) sh tools/deb.sh

demo:
	@sh tools/packages.sh install build
	@$(MAKE) --no-print-directory -s all
	@sh tools/demo.sh $(BUILD)/passdoku $(BUILD)/demo

CORES = $(shell nproc)
# For the targets that build what they run, unless the caller gives a number of jobs.
ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))

# One worker more than cores, since many tests wait.
PYTEST = PASSDOKU_BUILD=$(BUILD) CC="$(CC)" CFLAGS="$(CFLAGS)" PYTHONDONTWRITEBYTECODE=1 \
	$(PYTHON) -m pytest -q -n $$(($(CORES) + 1))

# Runs a command and prints its output in one piece, since others run beside it.
WHOLE = sh -c 'output=$$("$$0" "$$@" 2>&1); status=$$?; printf "%s\n" "$$output"; exit $$status'

run-tests: programs
	@printf '%s\n' $(UNIT_TESTS) | LSAN_OPTIONS=suppressions=tests/cli/leaks.txt \
		TSAN_OPTIONS=suppressions=tests/cli/races.txt $(call passing,TESTED) \
		xargs -P $(CORES) -n 1 $(WHOLE) $(UNIT_RUNNER)
	$(PYTEST) $(PYTHON_TESTS)

test:
	@sh tools/packages.sh install build test
	@$(MAKE) $(ON_ALL_CORES) run-tests

test-slow:
	@sh tools/packages.sh install build test \
		$(if $(findstring spreadsheets,$(or $(ONLY),spreadsheets)),spreadsheets)
	@$(MAKE) --no-print-directory -s all $(PRELOADS)
	$(PYTEST) -m slow $(ONLY)

test-install:
	@sh tools/packages.sh install build test deb release
	@$(MAKE) --no-print-directory -s all
	@$(MAKE) --no-print-directory python
	$(PYTEST) -m release -rs --dist loadfile tests/install tests/python/test_install.py

# A report needs only the lines. That, and lld, make these builds quicker.
sanitized = CC=clang CFLAGS="$(CFLAGS) -gline-tables-only $(1) -fno-sanitize-recover=all" \
	LDFLAGS="$(LDFLAGS) -fuse-ld=lld"
ASAN := -fsanitize=address,undefined
UNDER_ASAN = BUILD=$(BUILD)/sanitize $(call sanitized,$(ASAN)) \
	FUZZ_COVERAGE=-fsanitize=fuzzer-no-link

sanitize: private UNDER = $(UNDER_ASAN)
sanitize-threads: private UNDER = BUILD=$(BUILD)/$@ UNIT_RUNNER='sh tools/if_threaded.sh' \
	$(call sanitized,-fsanitize=thread -ffunction-sections -fdata-sections)
sanitize sanitize-threads:
	@sh tools/packages.sh install build test clang
	@$(MAKE) $(ON_ALL_CORES) run-tests $(UNDER) PYTHON_TESTS=tests/cli

include tools/fuzz.mk

corpus:
	$(if $(CORPUS),,$(error Name the folder of the puzzle sets: make corpus CORPUS=FOLDER))
	@sh tools/packages.sh install build corpus
	@$(MAKE) --no-print-directory -s all $(BUILD)/bench/solving $(BUILD)/bench/techniques
	@PYTHONPATH=tests $(PYTHON) -B -m corpus $(BUILD) "$(CORPUS)"

bench:
	@sh tools/packages.sh install build python bench
	@$(MAKE) --no-print-directory -s all $(BENCHES) python-package
	$(if $(filter page,$(or $(ONLY),page)),@$(MAKE) --no-print-directory -s web-in-browser)
	@$(PYTHON) -B -u -m bench $(BUILD) $(if $(ONLY),--only $(ONLY)) \
		$(if $(CORPUS),--corpus "$(CORPUS)") $(if $(TDOKU),--tdoku "$(TDOKU)") \
		$(if $(ISS),--iss "$(ISS)") \
		$(if $(YARDSTICK),--yardstick "$(YARDSTICK)") \
		$(if $(YARDSTICK64),--yardstick64 "$(YARDSTICK64)") $(if $(MINLEX),--minlex "$(MINLEX)")

lint:
	@sh tools/packages.sh install build test lint web
	@$(MAKE) --no-print-directory lint-scripts lint-python lint-javascript lint-web lint-c

# The analyser fills hundreds of megabytes, which is quicker in huge pages.
TIDY = GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x4000000 \
	xargs -P $(CORES) -I{} clang-tidy --quiet {} --

lint-c: $(BUILD)/gen/schema.inc
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter-out bindings/%,$(filter %.c,$(C_FILES))) | \
		$(TIDY) $(PROJECT_FLAGS) -Itests $(call headers_of,pangocairo nauty)

lint-scripts: $(SHARE)
	mandoc -Tlint $(BUILD)/share/passdoku.man
	shellcheck tools/*.sh .ci/run
	shellcheck --shell=bash $(BUILD)/share/passdoku.bash
	zsh -n $(BUILD)/share/passdoku.zsh
	fish -n $(BUILD)/share/passdoku.fish
	$(PYTHON) -m black --quiet --check --diff bench tests
	$(PYTHON) -m flake8 bench tests
	$(PYTHON) -m mypy

include tools/javascript.mk
include tools/web.mk
include tools/python.mk

clean:
	rm -rf $(BUILD)

include tools/portability.mk

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(C_FILES))))
