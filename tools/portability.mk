# make portability: tools/portability.sh builds the verifier in each way, and runs it.

VERIFIER := $(filter-out $(BUILD)/src/explain/%,$(LIBRARY)) $(call objects, \
	tests/portability/verifier.c src/sat/*.c src/census/disguise.c src/census/transformation.c \
	$(addprefix src/exchange/,vector*.c verify.c runs.c json.c json_layout.c json_text.c \
	read_layout.c))

.PHONY: portability

# A cross compiler for C brings the C++ library, which CaDiCaL needs, only under its full name.
$(BUILD)/verifier: $(VERIFIER)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcadical -l:libstdc++.so.6 -ljansson -lm $(LIBRARY_LIBS)

portability:
	+@$(call passing,MAKE BUILD WITHOUT) sh tools/portability.sh $(ONLY)
