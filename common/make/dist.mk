# make dist, install and uninstall.
.PHONY: dist install uninstall

PREFIX ?= /usr/local
DIST := $(BUILD)/dist

dist: $(PROGRAMS:%=$(DIST)/%) $(PROGRAMS:%=$(DIST)/%.tar.gz) $(DIST)/tictactoe.cpp

define dist_rules
$(DIST)/$1: $$($1_OBJECTS) $(COMMON)
	@mkdir -p $$(@D)
	$$(LINK) -static -s $$^ -o $$@ 2>/dev/null || \
	  { echo "$1: cannot link statically here; linking dynamically"; $$(LINK) $$^ -o $$@; }
$(DIST)/$1.tar.gz: FORCE
	sh common/make/pack.sh $1 $(call folder,$1) $(DIST)
endef
$(foreach name,$(PROGRAMS),$(eval $(call dist_rules,$(name))))

$(DIST)/tictactoe.cpp: FORCE
	@mkdir -p $(@D)
	awk -v name=tictactoe -f common/make/join.awk \
	  $$(sh common/make/needed-files.sh tic-tac-toe) >$@

install: $(BINARIES)
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $^ "$(DESTDIR)$(PREFIX)/bin"

uninstall:
	rm -f $(PROGRAMS:%="$(DESTDIR)$(PREFIX)/bin/%")
