# The library as WebAssembly, and the JavaScript package on it. The Makefile includes this.

BINDING := bindings/javascript

WASM_CC ?= clang
# It goes into the package, which holds parts of that library.
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright

# Not -msimd128, under which clang 14 never finishes sudoku/solve/kernel9_portable.c.
# Without the last flag, it cannot compile a use of errno.
WASM_TARGET := --target=wasm32-wasi -mbulk-memory -ftls-model=local-exec
WASM_FLAGS = $(WASM_TARGET) $(filter-out -pthread,$(PROJECT_FLAGS)) -I$(BINDING) \
	-I$(BINDING)/platform
# Only what needs GMP, CaDiCaL, nauty or cairo is left out. The linker drops what is never called.
NATIVE_ONLY := %/bigint.c src/sudoku/solve/sat/% src/sudoku/canon/% src/sudoku/count/% src/tour/count/%
WASM_SOURCES := src/platform/parallel_for.c src/draw/diagram.c src/draw/legend.c \
	src/sudoku/canon/disguise.c src/sudoku/canon/transformation.c \
	$(call sources,src/book/selection src/vectors/verify) \
	$(filter-out $(NATIVE_ONLY),$(call sources,$(addprefix src/,base seed sudoku tour cipher))) \
	$(call sources,$(BINDING))
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(BUILD)/wasm/%.o)
NODE_TOOLS := node_modules/.package-lock.json
PACKAGE := $(BUILD)/npm

.PHONY: npm linked-package test-javascript lint-javascript

$(BUILD)/wasm/%.o: %.c Makefile tools/javascript.mk
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -O2 $(filter -Werror,$(CFLAGS)) -MMD -MP -c -o $@ $<

# With the stack first, its overflow is a trap. JavaScript calls back through the table.
$(BUILD)/wasm/passdoku.wasm: $(WASM_OBJECTS) $(BINDING)/platform/imports.txt
	$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -o $@ $(WASM_OBJECTS) \
		-Wl,--allow-undefined-file=$(BINDING)/platform/imports.txt,--strip-all \
		-Wl,--stack-first,-z,stack-size=2097152,--export-table,--export=malloc,--export=free

$(NODE_TOOLS): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null

$(PACKAGE)/index.js: $(BUILD)/wasm/passdoku.wasm tools/npm.js tsconfig.json LICENSE $(NODE_TOOLS) \
		$(shell find $(BINDING) -type f ! -name '*.[ch]')
	node tools/npm.js $< $(VERSION) $(WASI_LICENCE) $(@D)

$(BUILD)/passdoku-$(VERSION).tgz: $(PACKAGE)/index.js
	npm pack --silent --pack-destination $(BUILD) $(abspath $(PACKAGE)) >/dev/null

npm:
	@sh tools/packages.sh install web
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku-$(VERSION).tgz
	@echo "Install it with: npm install $(abspath $(BUILD))/passdoku-$(VERSION).tgz"

# So that a script in the checkout can import "passdoku".
linked-package: $(PACKAGE)/index.js
	ln -sfn $(abspath $(PACKAGE)) node_modules/passdoku

# Runs each of some test files in a process of its own.
node_tests = printf '%s\n' $(1) | PASSDOKU_BUILD=$(BUILD) xargs -P $(CORES) -n 1 $(WHOLE) node

test-javascript:
	@sh tools/packages.sh install build web
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku $(BUILD)/passdoku-$(VERSION).tgz linked-package
	@$(call node_tests,$(or $(ONLY),tests/javascript/test_*.js))

# The checkers of TypeScript and JavaScript read the page's too.
lint-javascript: $(NODE_TOOLS)
	printf '%s\n' $(call sources,$(BINDING)) | $(TIDY) $(WASM_FLAGS)
	npx prettier --check --log-level warn $(BINDING) src/web '*.js' '{tools,bench,tests,examples}/**/*.{js,ts}'
	npx tsc
	npx eslint

-include $(WASM_OBJECTS:.o=.d)
