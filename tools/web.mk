# The page, which is built on the JavaScript package. The Makefile includes this.

WEB_SOURCES := $(shell find src/web -name '*.ts' -o -name '*.css' -o -name '*.html')

.PHONY: web web-in-browser test-web lint-web

web:
	@sh tools/packages.sh install web
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku.html
	@echo "Open $(BUILD)/passdoku.html in a browser."

$(BUILD)/passdoku.html: $(PACKAGE)/index.js $(WEB_SOURCES) tools/page.js
	node tools/page.js $(PACKAGE) $(VERSION) $@

web-in-browser:
	@sh tools/packages.sh install build web browser
	@$(MAKE) --no-print-directory -s $(BUILD)/passdoku $(BUILD)/passdoku.html

test-web: web-in-browser
	@$(call node_tests,$(or $(ONLY),tests/web/test_*.js))

lint-web: $(NODE_TOOLS)
	npx stylelint 'src/web/**/*.css'
	npx html-validate src/web/page/index.html
