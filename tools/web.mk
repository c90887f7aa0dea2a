# The page, which the Makefile includes. The native build needs none of this.

WASM_CC ?= clang
# It goes into the page, which holds parts of that library.
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright

# Not -msimd128, under which clang 14 never finishes sudoku/solve/kernel9_portable.c.
# Without the last flag, it cannot compile a use of errno.
WASM_TARGET := --target=wasm32-wasi -mbulk-memory -ftls-model=local-exec
WASM_FLAGS = $(WASM_TARGET) $(filter-out -pthread,$(PROJECT_FLAGS)) -Isrc/web/platform
# Only what needs GMP, CaDiCaL, nauty or cairo is left out. The linker drops what is never called.
NATIVE_ONLY := %/bigint.c src/sudoku/solve/sat/% src/sudoku/canon/% src/sudoku/count/% src/tour/count/%
WASM_SOURCES := src/platform/parallel_for.c src/draw/diagram.c src/draw/legend.c \
	$(filter-out $(NATIVE_ONLY),$(call sources,$(addprefix src/,base seed sudoku tour cipher web)))
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(BUILD)/wasm/%.o)
WEB_SOURCES := $(shell find src/web -name '*.ts' -o -name '*.css' -o -name '*.html')
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: web web-in-browser test-web lint-web

web:
	@sh tools/packages.sh install web
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku.html
	@echo "Open $(BUILD)/passdoku.html in a browser."

$(BUILD)/wasm/%.o: %.c Makefile tools/web.mk
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -O2 $(filter -Werror,$(CFLAGS)) -MMD -MP -c -o $@ $<

# With the stack first, its overflow is a trap. The worker calls back through the table.
$(BUILD)/wasm/passdoku.wasm: $(WASM_OBJECTS) src/web/worker/imports.txt
	$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -o $@ $(WASM_OBJECTS) \
		-Wl,--allow-undefined-file=src/web/worker/imports.txt,--strip-all \
		-Wl,--stack-first,-z,stack-size=2097152,--export-table,--export=malloc,--export=free

$(NODE_TOOLS): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null

$(BUILD)/passdoku.html: $(BUILD)/wasm/passdoku.wasm $(WEB_SOURCES) tools/page.js $(NODE_TOOLS)
	node tools/page.js $< $(VERSION) $(WASI_LICENCE) $@

web-in-browser:
	@sh tools/packages.sh install build web browser
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku $(BUILD)/passdoku.html

test-web: web-in-browser
	@printf '%s\n' tests/web/test_*.js | \
		PASSDOKU_BUILD=$(BUILD) xargs -P $(CORES) -n 1 $(WHOLE) node

lint-web: $(NODE_TOOLS)
	printf '%s\n' $(call sources,src/web) | $(TIDY) $(WASM_FLAGS)
	npx prettier --check --log-level warn src/web '{.,tools,bench,tests/web}/*.js'
	npx tsc
	npx eslint
	npx stylelint 'src/web/**/*.css'
	npx html-validate src/web/page/index.html

-include $(WASM_OBJECTS:.o=.d)
