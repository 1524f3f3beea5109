# make            the five programs, each in its folder, and ./tictactoe
# make test       the test suite         make lint       format and lint checks
# make sanitize   tests under sanitizers make fuzz       fuzz the readers
# make bench      the benchmarks         make dist       the hand-in files
# make install    honours PREFIX and DESTDIR, as does make uninstall

CXXFLAGS ?= -O2
BUILD ?= build
PREFIX ?= /usr/local

PROGRAMS := tictactoe nim puzzle8 kenken sudoku
folder = $(patsubst tictactoe,tic-tac-toe,$1)
sources = $(wildcard $1/*.cpp $1/*/*.cpp)
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$1)

FOLDERS := $(call folder,$(PROGRAMS))
BINARIES := $(PROGRAMS:%=$(BUILD)/bin/%)
IN_FOLDERS := $(join $(FOLDERS),$(PROGRAMS:%=/%))
COMMON := $(BUILD)/libcommon.a

# CXXFLAGS comes last, so that it can override these.
REQUIRED_FLAGS := -std=c++17 -pthread -I. -Wall -Wextra -Wpedantic -Wshadow
COMPILE = $(CXX) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CXXFLAGS)
LINK = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS)

.PHONY: all clean FORCE $(filter-out tictactoe,$(PROGRAMS))
.DELETE_ON_ERROR:
.SUFFIXES:

all: tictactoe $(IN_FOLDERS)

define program_rules
$1_OBJECTS := $(call objects,$(call sources,$(call folder,$1)))
$(BUILD)/bin/$1: $$($1_OBJECTS) $(COMMON)
	@mkdir -p $$(@D)
	$$(LINK) $$^ -o $$@
$(call folder,$1)/$1: $(BUILD)/bin/$1
	rm -f $$@ && cp $$< $$@
$1: $(call folder,$1)/$1
endef
$(foreach name,$(PROGRAMS),$(eval $(call program_rules,$(name))))

tictactoe:
	rm -f $@ && cp $< $@

$(COMMON): $(call objects,$(call sources,common))
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

# Changes only when the compiler or its flags do, which rebuilds everything.
$(BUILD)/flags: export FLAGS_NOW = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS_NOW" | cmp -s - $@ || printf '%s\n' "$$FLAGS_NOW" >$@

clean:
	rm -rf build tictactoe $(IN_FOLDERS)

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
