# make test, grade, trace, lint, sanitize, fuzz and bench. tests/README.md is their manual.
.PHONY: test test-long grade trace lint sanitize fuzz bench

LIBRARIES := $(call objects,$(FOLDERS)) $(COMMON)
TRACE := $(call objects,tests/tools/trace)
SUPPORT := $(call objects,tests/support)

# Each suite is a program of its own, so one can run while the next compiles.
SUITES := $(or $(SUITE),common grade trace written $(PROGRAMS) manuals)
TEST_OBJECTS := $(call objects,tests/main $(SUITES:%=tests/%-tests))
TEST_PROGRAMS := $(SUITES:%=$(BUILD)/tests/%)
TEST_LOGS := $(TEST_PROGRAMS:%=%.log)
LONG_TEST_LOGS := $(TEST_PROGRAMS:%=%.long-log)
DOCTEST := $(BUILD)/include/doctest/doctest.h

$(DOCTEST): FORCE
	@DOCTEST_DIR="$(call at_home,$(DOCTEST_DIR))" sh common/make/find-doctest.sh $@ $(CXX) $(CPPFLAGS)

# Most of this code takes longer to compile than to run, so it is optimized less.
# The oracles of puzzle8's suite and trace's searches still need -O1.
$(TEST_OBJECTS): EXTRA_FLAGS = -isystem $(BUILD)/include -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
$(TEST_OBJECTS): OPTIMIZE = -Og
$(call objects,tests/puzzle8-tests): OPTIMIZE = -O1
$(call objects,tests/tools/grade): OPTIMIZE = $(if $(SANITIZES),-O0,-Og)
$(call objects,tests/tools/trace): OPTIMIZE = $(if $(SANITIZES),-O0,-O1)
$(call objects,tests/main tests/written $(patsubst %,tests/%-tests,common grade manuals nim trace)) \
  $(BUILD)/mains/tests/tools/trace.o: OPTIMIZE = -O0
$(TEST_OBJECTS): $(DOCTEST)

grade trace: %: $(BUILD)/%

# grade carries its Python driver inside it, as one raw string.
DRIVER := $(BUILD)/include/driver.py.inc
$(DRIVER): tests/tools/grade/submission/driver.py
	@mkdir -p $(@D)
	@{ printf 'R"python('; cat $<; echo ')python"'; } >$@
$(call objects,tests/tools/grade): EXTRA_FLAGS = -I$(BUILD)/include
$(call objects,tests/tools/grade) tidy/tests/tools/grade: $(DRIVER)

$(BUILD)/grade: $(call objects,tests/tools/grade) $(LIBRARIES)
$(BUILD)/trace: $(BUILD)/mains/tests/tools/trace.o $(TRACE) $(COMMON)
$(BUILD)/fill-page: $(call objects,tests/written) $(TRACE) $(COMMON)
$(BUILD)/run-bench: $(call objects,tests/bench) $(SUPPORT) $(LIBRARIES)
$(addprefix $(BUILD)/,grade trace fill-page run-bench):
	$(call step,linking $@)$(LINK) $^ $(LDLIBS) -o $@

# Some of these objects are built with -O0, and zig must then link with it too.
$(TEST_PROGRAMS):
	@mkdir -p $(@D)
	$(call step,linking $@)$(LINK) -O0 $^ $(LDLIBS) -o $@

# With the link line of common/README.md.
define interface_rule
$(BUILD)/interface/$1: tests/interface/$1.cpp $(call objects,$(call folder,$1)) $(COMMON)
	@mkdir -p $$(@D)
	$$(call step,compiling $$<)$(CXX) -std=c++17 -I. $(CXXFLAGS) -O0 $(LDFLAGS) $$^ -pthread $(LDLIBS) -o $$@
endef
$(foreach name,$(PROGRAMS),$(eval $(call interface_rule,$(name))))

# What a suite links, and what it runs. A program's suite needs no other program.
is_program = $(filter $1,$(PROGRAMS))
linked_by = $(if $(call is_program,$1),$(call objects,$(call folder,$1)) $(COMMON),$(LIBRARIES))
run_by = $(if $(call is_program,$1),$(BUILD)/bin/$1 $(BUILD)/homework/$1,grade trace \
  $(BINARIES) $(HAND_IN_PROGRAMS))
define suite_rules
$(BUILD)/tests/$1: $(call objects,tests/$1-tests tests/main) $(SUPPORT) $(call linked_by,$1)
$(BUILD)/tests/$1.log $(BUILD)/tests/$1.long-log: $(call run_by,$1)
endef
$(foreach suite,$(SUITES),$(eval $(call suite_rules,$(suite))))
$(BUILD)/tests/trace: $(TRACE)
$(BUILD)/tests/written.long-log: $(BUILD)/fill-page
$(BUILD)/tests/common.long-log: $(PROGRAMS:%=$(BUILD)/interface/%)

# A test whose name ends in [long] takes too long for every day. A suite that
# fails does not stop the others: report.sh fails when all have run.
run_suite = BUILT=$(BUILD) $< $1 $(TEST_ARGS) >$@ 2>&1; echo "exit $$?" >>$@
$(TEST_LOGS): %.log: % FORCE
	$(call step,running $<)$(call run_suite,'--test-case-exclude=*[long]')
$(LONG_TEST_LOGS): %.long-log: % FORCE
	$(call step,running $<)$(call run_suite,'--test-case=*[long]')

test: $(TEST_LOGS)
test-long: $(LONG_TEST_LOGS)
test test-long:
	@sh common/make/report.sh $^

# The thread sanitizer watches the programs that have --batch. The tests that
# were built for the other sanitizers run them.
THREADED := puzzle8 kenken sudoku

# A sanitizer's exit code must differ from the programs' own.
sanitize: export ASAN_OPTIONS = exitcode=99
sanitize: export UBSAN_OPTIONS = exitcode=99
sanitize:
	$(MAKE) test BUILD=build/address CXXFLAGS='-O1 -fno-sanitize-recover=all \
	  -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS -D_LIBCPP_DEBUG=0'
	$(MAKE) $(THREADED:%=build/thread/bin/%) BUILD=build/thread CXXFLAGS='-O1 -fsanitize=thread'
	set -e; for suite in common $(THREADED); do \
	  BUILT=build/thread build/address/tests/$$suite '--test-case=*batch*'; \
	done

PRODUCT_FILES := $(foreach f,common $(FOLDERS),$(wildcard $f/*.h $f/*/*.h) $(call sources,$f))
TEST_FILES := $(wildcard $(foreach f,tests/* tests/tools/* tests/tools/*/*,$f/*.h $f/*.cpp))
TIDY_FOLDERS := $(addprefix tidy/,common tests/tools/grade $(FOLDERS) tests/tools/trace tests/written)
TIDY_HAND_INS := $(addprefix tidy/,$(wildcard $(FOLDERS:%=%/hand-in/*.cpp)))
# These two are parts of other files, and do not stand alone.
FRAGMENTS := sudoku/bulk/kernel.h sudoku/bulk/split.h
ALONE := $(addprefix alone/,$(filter-out $(FRAGMENTS) $(patsubst %.cpp,%.h,$(PRODUCT_FILES:%.h=) \
  $(TEST_FILES:%.h=)),$(PRODUCT_FILES) $(TEST_FILES)))

.PHONY: $(TIDY_FOLDERS) $(TIDY_HAND_INS) $(ALONE) format-check
lint: format-check $(TIDY_FOLDERS) $(TIDY_HAND_INS) $(ALONE)

# A unit hides an include that one of its files lacks, so each is also compiled
# alone. A header with a .cpp is left out, because that file includes it first.
$(ALONE): alone/%: $(DOCTEST) $(DRIVER)
	@echo '$(INCLUDE) "$*"' | $(COMPILE) -isystem $(BUILD)/include -Wno-unused -fsyntax-only -x c++ -

format-check:
	@clang-format --dry-run --Werror $(PRODUCT_FILES) $(TEST_FILES)
	@cpplint --quiet $(PRODUCT_FILES) $(TEST_FILES)

# The analyzer follows each function for 75,000 steps, as in its quick mode.
TIDY_FLAGS := $(REQUIRED_FLAGS) -I$(BUILD)/include -Xclang -analyzer-config -Xclang max-nodes=75000
$(TIDY_FOLDERS): tidy/%:
	@mkdir -p $(dir $(BUILD)/$@)
	$(call step,linting $*)FLAGS='$(TIDY_FLAGS)' sh common/make/tidy.sh $(BUILD)/$@.cpp $* \
	  $(call unit_sources,$*) $(filter $(MAINS),$*/main.cpp)

$(TIDY_HAND_INS): tidy/%:
	$(call step,linting $*)clang-tidy --quiet $* -- $(TIDY_FLAGS)

READERS ?= sudoku sudoku-line kenken tictactoe numbers batch graph tree csp
FUZZ_SECONDS ?= 180

$(BUILD)/fuzzer: $(call objects,tests/fuzz) $(TRACE) $(LIBRARIES)
	$(call step,linking $@)$(LINK) -fsanitize=fuzzer $^ $(LDLIBS) -o $@

fuzz:
	$(MAKE) build/fuzz/fuzzer BUILD=build/fuzz CXX=clang++ \
	  CXXFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
	set -e; for reader in $(READERS); do \
	  mkdir -p build/fuzz/corpus/$$reader; \
	  READER=$$reader build/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=5 -close_fd_mask=2 \
	    -max_len=2048 -artifact_prefix=build/fuzz/ build/fuzz/corpus/$$reader tests/cases; \
	done

bench: $(BUILD)/run-bench $(BUILD)/trace $(BINARIES)
	@BUILT=$(BUILD) $< $(SUITE) $(FILES)
