# make dist, install and uninstall.
.PHONY: dist install uninstall

prefix ?= /usr/local
PREFIX ?= $(prefix)
BIN := $(call at_home,$(DESTDIR))$(call at_home,$(PREFIX)/bin)
# Before glibc 2.34, a static link would leave out most of the threads library.
STATIC := -static -s -Wl,--whole-archive -lpthread -Wl,--no-whole-archive
DIST := $(BUILD)/dist

dist: $(PROGRAMS:%=$(DIST)/%)

define dist_rule
$(DIST)/$1: $(call program_objects,$1)
	@mkdir -p $$(@D)
	$$(call step,linking $$@)$$(LINK) $$^ $$(LDLIBS) $$(STATIC) -o $$@ 2>/dev/null || \
	  { echo "$1: cannot link statically here; linking dynamically"; $$(LINK) $$^ $$(LDLIBS) -o $$@; }
endef
$(foreach name,$(PROGRAMS),$(eval $(call dist_rule,$(name))))

install: $(BINARIES)
	umask 022 && mkdir -p "$(BIN)"
	install -m 755 $^ "$(BIN)"

uninstall:
	rm -f $(PROGRAMS:%="$(BIN)/%")
