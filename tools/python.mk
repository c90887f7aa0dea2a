# The Python package, which the Makefile includes. Only make compiles; setuptools packs the result.

# It goes into the wheel, whose extension holds that library.
CADICAL_LICENCE ?= /usr/share/doc/libcadical-dev/copyright
STRIP ?= strip
# Commands that start other interpreters, with pytest and NumPy, for test-python.
PYTHONS ?= $(PYTHON)

# With the limited API of 3.9, one extension serves every CPython from then on.
PYTHON_INCLUDE = $(shell $(PYTHON) -I -c 'import sysconfig; print(sysconfig.get_path("include"))')
EXTENSION_FLAGS = -isystem '$(PYTHON_INCLUDE)' -DPy_LIMITED_API=0x03090000 -fPIC -fvisibility=hidden
EXTENSION_SOURCES := $(wildcard bindings/python/native/*.c)
EXTENSION_OBJECTS := $(EXTENSION_SOURCES:%.c=$(BUILD)/%.o)
EXTENSION := $(BUILD)/python/passdoku/_native.abi3.so
MODULES := $(patsubst bindings/%,$(BUILD)/%, \
	$(wildcard $(addprefix bindings/python/passdoku/,*.py *.pyi py.typed)))

WHEEL_STAGE := $(BUILD)/wheel

.PHONY: python python-wheel python-package test-python lint-python

python:
	@sh tools/packages.sh install build python
	@$(MAKE) --no-print-directory -s python-wheel
	@cp $(WHEEL_STAGE)/dist/*.whl $(BUILD)
	@echo "$(BUILD)/$$(ls $(WHEEL_STAGE)/dist)"

# pip comes in here, so nothing is installed. With -I, its PYTHONPATH cannot hide setuptools.
python-wheel:
	@$(call passing,PYTHON CADICAL_LICENCE) sh tools/packages.sh check-python
	@$(MAKE) $(ON_ALL_CORES) python-package
	rm -rf $(WHEEL_STAGE)
	install -D -m 644 -t $(WHEEL_STAGE)/passdoku $(EXTENSION) $(MODULES)
	install -m 644 -t $(WHEEL_STAGE) pyproject.toml LICENSE bindings/python/setup.py
	install -m 644 '$(CADICAL_LICENCE)' $(WHEEL_STAGE)/LICENSE.cadical
	$(STRIP) --strip-unneeded $(WHEEL_STAGE)/passdoku/$(notdir $(EXTENSION))
	cd $(WHEEL_STAGE) && umask 022 && $(call passing,VERSION SOURCE_DATE_EPOCH) $(PYTHON) -I -c \
		'from setuptools import build_meta; build_meta.build_wheel("dist")' >/dev/null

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

test-python:
	@sh tools/packages.sh install build test
	@$(MAKE) $(ON_ALL_CORES) -s $(BUILD)/passdoku python-package
	for python in $(PYTHONS); do PASSDOKU_BUILD=$(BUILD) $$python -B -m pytest -q tests/python || exit; done

lint-python:
	printf '%s\n' $(EXTENSION_SOURCES) | $(TIDY) $(PROJECT_FLAGS) $(EXTENSION_FLAGS)
	$(PYTHON) -m black --quiet --check --diff bindings/python
	$(PYTHON) -m flake8 bindings/python
	$(PYTHON) -m mypy --python-version 3.9 bindings/python
