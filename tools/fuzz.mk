# make fuzz: the libFuzzer targets in tests/fuzz/, linked from the objects of make sanitize.

FUZZ_TARGETS := puzzles layouts routes hidden_texts encrypted armor vectors options texts book_plans
FUZZERS := $(FUZZ_TARGETS:%=$(BUILD)/tests/fuzz/%)
FUZZ_RUNS := $(FUZZ_TARGETS:%=fuzz-%)

.PHONY: fuzz $(FUZZ_RUNS)

fuzz:
	$(if $(filter-out $(FUZZ_TARGETS),$(ONLY)),$(error ONLY takes any of: $(FUZZ_TARGETS)))
	@sh tools/packages.sh install build clang fuzz
	@$(MAKE) --no-print-directory -s $(UNDER_ASAN) $(addprefix fuzz-,$(or $(ONLY),$(FUZZ_TARGETS)))

# Only the code that reads tells the fuzzer its way, since that slows the tests that share it.
PARSERS := $(call objects,$(addprefix src/,base/scan.c base/text platform/unicode.c \
	seed/passphrase.c sudoku/generate/recipe*.c sudoku/grid/layout_*.c sudoku/grid/region_kinds.c \
	sudoku/grid/adjacency.c sudoku/grid/own_layout.c sudoku/grid/variant.c sudoku/grid/symbols.c \
	sudoku/grid/metadata.c sudoku/grid/constraint.c sudoku/formats base/json_limit.c \
	tour/chessboard.c tour/recipe.c tour/tour.c tour/formats cipher/encrypted_file.c cipher/header.c \
	cipher/input.c cipher/source.c vectors/verify lab/bit_file.c cli/options cli/passphrase/file.c \
	cli/tour/input.c cli/tour/source.c cipher/design/design.c book/plan))
$(PARSERS): private PROJECT_FLAGS += $(FUZZ_COVERAGE)
$(PARSERS): tools/fuzz.mk

$(BUILD)/tests/fuzz/vectors: private WRAPPED := kdf_argon2id layout_new generator_run passdoku_tour_of_key
$(BUILD)/tests/fuzz/options $(BUILD)/tests/fuzz/texts: private WRAPPED := exit write
$(BUILD)/tests/fuzz/options $(BUILD)/tests/fuzz/texts: $(BUILD)/tests/fuzz/refusal.o \
	$(filter-out %/cli/main.o,$(COMMAND))
$(BUILD)/tests/fuzz/options $(BUILD)/tests/fuzz/puzzles: $(BUILD)/tests/fuzz/rewrite.o
$(FUZZERS): %: %.o $(BUILD)/tests/fuzz/fuzz.o $(LAB_AND_VECTORS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ $(LIBS)

$(BUILD)/fuzz/seeds: tests/fuzz/seeds.py $(BUILD)/passdoku $(wildcard vectors/*.json)
	rm -rf $@ $@.new
	$(PYTHON) -B $< $(BUILD)/passdoku $@.new
	mv $@.new $@

$(FUZZ_RUNS): fuzz-%: $(BUILD)/tests/fuzz/% $(BUILD)/fuzz/seeds
	sh tools/fuzz.sh $< $(BUILD)/fuzz \
		$(if $(RUNS),-runs=$(RUNS) -seed=1,-max_total_time=$(or $(SECONDS),600))
