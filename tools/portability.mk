# make portability: tools/portability.sh builds the verifier in each way, and runs it.

# What needs cairo, expat, GMP, inih or nauty is left out, since no vector does.
NOT_IN_VERIFIER := src/draw src/base/bigint.c src/tour/count src/tour/formats src/sudoku/count \
	src/sudoku/explain src/sudoku/canon/isomorphism.c src/sudoku/formats/opensudoku.c \
	src/book/plan src/book/json.c src/book/contents src/book/typeset

$(BUILD)/verifier.a: $(filter-out $(call objects,$(NOT_IN_VERIFIER)),$(LIBRARY))
	rm -f $@
	$(AR) qc $@ $^

.PHONY: portability

# A cross compiler for C brings the C++ library, which CaDiCaL needs, only under its full name.
$(BUILD)/verifier: $(BUILD)/tests/portability/verifier.o $(BUILD)/verifier.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcadical -l:libstdc++.so.6 -ljansson -lm $(CORE_LIBS)

portability:
	+@$(call passing,MAKE BUILD WITHOUT) sh tools/portability.sh $(ONLY)
