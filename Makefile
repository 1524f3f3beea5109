define HELP
make             build the five programs, each in its folder, and ./tictactoe
make test        run the tests; SUITE=nim runs those of one program
make hand-in     write what each handout asks you to submit, in build/hand-in/
make pdf         do the same, but fail if the tools for the PDFs are missing
make grade       build build/grade, which marks a class
make trace       build build/trace, which works graph, tree and constraint exercises
make dist        write the five executables, linked statically, in build/dist/
make install     install the five programs; it obeys PREFIX and DESTDIR
make uninstall   remove them again
make clean       remove everything that was built

Add AUTHOR="Your Name" to sign what you hand in, GRAPH=FILE and TREE=FILE to give
the first handout's figures, and V=1 to see the commands in full.

For those who change the code (see tests/README.md):
make answers     write the pages in tests/written/answers/ again
make test-long   run the exhaustive tests that make test leaves out
make lint        check the format, and run cpplint and clang-tidy
make sanitize    run the tests under the sanitizers
make fuzz        fuzz the readers
make bench       run the benchmarks
endef

CXXFLAGS ?= -O2
BUILD ?= build

# Run two jobs unless -j says otherwise. Each takes up to half a gigabyte. Before
# version 4.3, make does not tell us about -j, so there we leave it alone.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter 3.% 4.0% 4.1 4.2%,$(MAKE_VERSION)),0)
MAKEFLAGS += -j2
endif

PROGRAMS := tictactoe nim puzzle8 kenken sudoku
folder = $(patsubst tictactoe,tic-tac-toe,$1)
sources = $(sort $(wildcard $1/*.cpp $1/*/*.cpp))

FOLDERS := $(call folder,$(PROGRAMS))
BINARIES := $(PROGRAMS:%=$(BUILD)/bin/%)
IN_FOLDERS := $(join $(FOLDERS),$(PROGRAMS:%=/%))
MAINS := $(addsuffix /main.cpp,$(FOLDERS) tests/tools/trace)
COMMON := $(BUILD)/libcommon.a

# A folder is compiled as one unit that includes its files. That reads the
# standard headers once, which nearly halves a cold build. A program's main.cpp
# stays outside its unit, so that other programs can link the unit.
unit_sources = $(if $(filter %-tests,$1),$(wildcard $(1:-tests=)/*_test.cpp),$(filter-out \
  $(MAINS) $1/hand-in/% %_test.cpp,$(call sources,$1)))
objects = $(1:%=$(BUILD)/units/%.o)
program_objects = $(foreach f,$(call folder,$1),$(BUILD)/mains/$f.o $(call objects,$f)) $(COMMON)

# The linker drops the functions that a program does not call.
DROP_UNUSED := $(if $(filter Darwin,$(shell uname)),-dead_strip,--gc-sections)

# Loading libstdc++ takes longer than most answers do, so it is linked in where
# there is an archive of it. The sanitizers need the shared one.
has_archive = $(filter /%,$(shell $(CXX) -print-file-name=$1 2>/dev/null))
SANITIZES := $(filter -fsanitize%,$(CXXFLAGS))
QUICK_START := $(if $(SANITIZES)$(filter -stdlib=libc++,$(CXX) $(CXXFLAGS)),,$(if \
  $(call has_archive,libstdc++.a),-static-libstdc++ -static-libgcc))

# g++ 8 keeps std::filesystem in an archive of its own. Our library starts as a
# copy of that, so that one link line serves every compiler.
FILESYSTEM := $(call has_archive,libstdc++fs.a)

# CXXFLAGS comes last, so that it can override these.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow
REQUIRED_FLAGS := -std=c++17 -pthread -I. -ffunction-sections $(WARNINGS)
COMPILE = $(CXX) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CXXFLAGS)
LINK = $(CXX) -pthread -Wl,$(DROP_UNUSED) $(QUICK_START) $(CXXFLAGS) $(LDFLAGS)

# $(call step,WORDS) starts a line of a recipe. It prints the words in place of
# the command, unless make was given V=1 or -s.
IS_SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
step = $(if $(filter 1,$(V)),,@$(if $(IS_SILENT),,echo "$1"; ))

# Some shells leave the ~ of NAME=~/folder alone.
at_home = $(patsubst ~/%,$(HOME)/%,$1)

# Writes $$TEXT to the target, unless the target already holds it.
UPDATE = @mkdir -p $(@D); printf '%b' "$$TEXT" | cmp -s - $@ || printf '%b' "$$TEXT" >$@

.PHONY: all help clean FORCE $(filter-out tictactoe,$(PROGRAMS))
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/units/%.cpp
.SUFFIXES:
$(if $(filter clean,$(MAKECMDGOALS)),.NOTPARALLEL:)

# The largest units come first, so that the jobs end at about the same time.
all: $(call objects,sudoku kenken puzzle8 common) tictactoe $(IN_FOLDERS)

define program_rules
$(BUILD)/bin/$1: $(call program_objects,$1)
	@mkdir -p $$(@D)
	$$(call step,linking $1)$$(LINK) $$^ $$(LDLIBS) -o $$@
$(call folder,$1)/$1: $(BUILD)/bin/$1
	$$(call step,writing $$@)rm -f $$@ && cp $$< $$@
$1: $(call folder,$1)/$1
endef
$(foreach name,$(PROGRAMS),$(eval $(call program_rules,$(name))))

tictactoe:
	$(call step,writing ./$@)rm -f $@ && cp $< $@

$(COMMON): $(call objects,common)
	$(call step,writing $@)rm -f $@ && $(if $(FILESYSTEM),cat "$(FILESYSTEM)" >$@ && )$(AR) rcs $@ $^

$(BUILD)/units/%.o: $(BUILD)/units/%.cpp $(BUILD)/flags
	$(call step,compiling $*)$(COMPILE) $(OPTIMIZE) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

# Sudoku's batches need their simple loops vectorized, which g++ before 12 does not do at -O2.
$(call objects,sudoku common): OPTIMIZE = -ftree-vectorize

$(BUILD)/mains/%.o: %/main.cpp $(BUILD)/flags
	@mkdir -p $(@D)
	$(call step,compiling $<)$(COMPILE) $(OPTIMIZE) -MMD -MP -c $< -o $@

INCLUDE := \#include
$(BUILD)/units/%.cpp: export TEXT = \
  $(foreach file,$(call unit_sources,$*),$(INCLUDE) "$(file)"\n)
$(BUILD)/units/%.cpp: FORCE
	$(UPDATE)

# Changes only when the compiler or its flags do, which rebuilds everything.
# make install takes the programs as they were built.
$(BUILD)/flags: export TEXT = $(COMPILE) $(LDFLAGS) $(LDLIBS)\n
$(BUILD)/flags: $(if $(filter-out install,$(or $(MAKECMDGOALS),all)),FORCE)
	$(UPDATE)

help: export TEXT = $(HELP)
help:
	@echo "$$TEXT"

clean:
	rm -rf build tictactoe $(IN_FOLDERS)

include $(addprefix common/make/,hand-in.mk checks.mk dist.mk)
-include $(wildcard $(addprefix $(BUILD)/,mains/*.d mains/*/*/*.d units/*.d units/*/*.d units/*/*/*.d))
