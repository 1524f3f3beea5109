# make hand-in: the five homework files, and a folder for each handout with all
# that it asks to be submitted. make pdf: the written answers as PDFs too.
.PHONY: hand-in pdf

HAND_IN := $(BUILD)/hand-in
SUBMITTED :=

# $(call submit,FILE,SOURCE) copies SOURCE to FILE in $(HAND_IN).
define submit_rule
SUBMITTED += $(HAND_IN)/$1
$(HAND_IN)/$1: $2
	@mkdir -p $$(@D)
	$$(call step,writing $$@)cp $$< $$@
endef
submit = $(eval $(call submit_rule,$1,$2))
submit_program = $(call submit,$1$2.cpp,$(call folder,$2)/hand-in/$2.cpp)

$(foreach name,$(PROGRAMS),$(call submit_program,,$(name)))

$(foreach name,puzzle8 nim kenken,$(call submit_program,search-nim-kenken/,$(name)))
$(call submit,search-nim-kenken/answers.md,tests/written/search-nim-kenken.md)

$(foreach name,tictactoe sudoku,$(call submit_program,tictactoe-sudoku-csv/,$(name)))
$(call submit,tictactoe-sudoku-csv/PartI.md,tests/written/tictactoe-sudoku-csv.md)

$(call submit_program,sudoku-ac3/,sudoku)
$(call submit,sudoku-ac3/answers.md,tests/written/sudoku-ac3.md)

NIM_EXAMPLES := $(HAND_IN)/search-nim-kenken/nim_examples.txt
$(NIM_EXAMPLES): $(BUILD)/bin/nim
	@mkdir -p $(@D)
	$< --table 5 >$@

# The handout asks for the results of the submitted program, so that is the one to run.
SUDOKU_RESULTS := $(HAND_IN)/sudoku-ac3/results.txt
$(SUDOKU_RESULTS): common/make/sudoku-results.sh $(HAND_IN)/sudoku \
  $(patsubst %,sudoku/examples/%.txt,easy lower-right third fourth harder needs-search)
	@mkdir -p $(@D)
	$(call step,writing $@)sh $^ >$@

hand-in: $(SUBMITTED) $(NIM_EXAMPLES) $(SUDOKU_RESULTS)

# One script makes all the PDFs, so that a missing program is reported once.
pdf: hand-in
	@sh common/make/pdf.sh $(filter %.md,$(SUBMITTED))
