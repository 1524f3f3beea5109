# make            the five programs, each in its folder, and ./tictactoe
# make test       the test suite         make lint       format and lint checks
# make sanitize   tests under sanitizers make fuzz       fuzz the readers
# make bench      the benchmarks         make dist       the full programs, packed
# make grade      build/grade            make trace      build/trace
# make hand-in    each homework as one short file, in build/hand-in/
# make install    honours PREFIX (or prefix) and DESTDIR, as does make uninstall

CXXFLAGS ?= -O2
BUILD ?= build

# Two jobs unless told otherwise: each takes up to half a gigabyte.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j2
endif

PROGRAMS := tictactoe nim puzzle8 kenken sudoku
folder = $(patsubst tictactoe,tic-tac-toe,$1)
sources = $(sort $(wildcard $1/*.cpp $1/*/*.cpp))

FOLDERS := $(call folder,$(PROGRAMS))
BINARIES := $(PROGRAMS:%=$(BUILD)/bin/%)
IN_FOLDERS := $(join $(FOLDERS),$(PROGRAMS:%=/%))
COMMON := $(BUILD)/libcommon.a

# A folder is compiled as one unit that includes its files. That reads the
# standard headers once, which nearly halves a cold build. A program's main.cpp
# stays outside its unit, so that other programs can link the unit.
unit_sources = $(if $(filter %-tests,$1),$(wildcard $(1:-tests=)/*_test.cpp),$(filter-out \
  $(FOLDERS:%=%/main.cpp) $1/hand-in/% %_test.cpp,$(call sources,$1)))
objects = $(1:%=$(BUILD)/units/%.o)
program_objects = $(foreach f,$(call folder,$1),$(BUILD)/mains/$f.o $(call objects,$f)) $(COMMON)

# The linker drops the functions that a program does not call.
DROP_UNUSED := $(if $(filter Darwin,$(shell uname)),-dead_strip,--gc-sections)

# Loading libstdc++ takes longer than most answers do, so it is linked in where
# there is an archive of it. The sanitizers need the shared one.
QUICK_START := $(if $(findstring -fsanitize,$(CXXFLAGS)),,$(if \
  $(filter /%,$(shell $(CXX) -print-file-name=libstdc++.a)),-static-libstdc++ -static-libgcc))

# CXXFLAGS comes last, so that it can override these.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow
REQUIRED_FLAGS := -std=c++17 -pthread -I. -ffunction-sections $(WARNINGS)
COMPILE = $(CXX) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CXXFLAGS)
LINK = $(CXX) -pthread -Wl,$(DROP_UNUSED) $(QUICK_START) $(CXXFLAGS) $(LDFLAGS)

# Some shells leave the ~ of NAME=~/folder alone.
at_home = $(patsubst ~/%,$(HOME)/%,$1)

# Writes $$TEXT to the target, unless the target already holds it.
UPDATE = @mkdir -p $(@D); printf '%b' "$$TEXT" | cmp -s - $@ || printf '%b' "$$TEXT" >$@

.PHONY: all clean FORCE $(filter-out tictactoe,$(PROGRAMS))
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/units/%.cpp
.SUFFIXES:
$(if $(filter clean,$(MAKECMDGOALS)),.NOTPARALLEL:)

all: tictactoe $(IN_FOLDERS)

define program_rules
$(BUILD)/bin/$1: $(call program_objects,$1)
	@mkdir -p $$(@D)
	$$(LINK) $$^ -o $$@
$(call folder,$1)/$1: $(BUILD)/bin/$1
	rm -f $$@ && cp $$< $$@
$1: $(call folder,$1)/$1
endef
$(foreach name,$(PROGRAMS),$(eval $(call program_rules,$(name))))

tictactoe:
	rm -f $@ && cp $< $@

$(COMMON): $(call objects,common)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/units/%.o: $(BUILD)/units/%.cpp $(BUILD)/flags
	$(COMPILE) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/mains/%.o: %/main.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

INCLUDE := \#include
$(BUILD)/units/%.cpp: export TEXT = \
  $(foreach file,$(call unit_sources,$*),$(INCLUDE) "$(file)"\n)
$(BUILD)/units/%.cpp: FORCE
	$(UPDATE)

# Changes only when the compiler or its flags do, which rebuilds everything.
# make install takes the programs as they were built.
$(BUILD)/flags: export TEXT = $(COMPILE) $(LDFLAGS)\n
$(BUILD)/flags: $(if $(filter-out install,$(or $(MAKECMDGOALS),all)),FORCE)
	$(UPDATE)

clean:
	rm -rf build tictactoe $(IN_FOLDERS)

include $(addprefix common/make/,hand-in.mk checks.mk dist.mk)
-include $(wildcard $(addprefix $(BUILD)/,mains/*.d units/*.d units/*/*.d))
