# The Python package, which the Makefile includes. Only make compiles; setuptools packs the result.

# With the limited API of 3.9, one extension serves every CPython from then on.
PYTHON_INCLUDE = $(shell $(PYTHON) -I -c 'import sysconfig; print(sysconfig.get_path("include"))')
EXTENSION_FLAGS = -isystem '$(PYTHON_INCLUDE)' -DPy_LIMITED_API=0x03090000 -fPIC -fvisibility=hidden
EXTENSION_SOURCES := $(wildcard bindings/python/native/*.c)
EXTENSION_OBJECTS := $(EXTENSION_SOURCES:%.c=$(BUILD)/%.o)
EXTENSION := $(BUILD)/python/passdoku/_native.abi3.so
MODULES := $(patsubst bindings/%,$(BUILD)/%, \
	$(wildcard $(addprefix bindings/python/passdoku/,*.py *.pyi py.typed)))

.PHONY: python-package lint-python

# It can be imported from $(BUILD)/python.
python-package: $(EXTENSION) $(MODULES)

$(EXTENSION_OBJECTS): private PROJECT_FLAGS += $(EXTENSION_FLAGS)
$(EXTENSION_OBJECTS): tools/python.mk

$(EXTENSION): $(EXTENSION_OBJECTS) $(BUILD)/libpassdoku.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(BIND_NOW) -shared -Wl,--exclude-libs,ALL,--as-needed -o $@ $^ $(LIBS)

$(MODULES): $(BUILD)/%: bindings/%
	@mkdir -p $(@D)
	cp $< $@

# An interpreter without the sanitizer could not load a sanitized extension.
ifeq ($(findstring -fsanitize,$(CFLAGS)),)
run-tests: python-package
endif

lint-python:
	clang-format --dry-run --Werror $(wildcard bindings/python/native/*.[ch])
	printf '%s\n' $(EXTENSION_SOURCES) | $(TIDY) $(PROJECT_FLAGS) $(EXTENSION_FLAGS)
	$(PYTHON) -m black --quiet --check --diff bindings/python
	$(PYTHON) -m flake8 bindings/python
	$(PYTHON) -m mypy --python-version 3.9 bindings/python

-include $(EXTENSION_OBJECTS:.o=.d)
