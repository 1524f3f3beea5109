# make hand-in: a folder for each handout, with what it asks to be submitted.
# make pdf does the same, but fails if it cannot write the PDFs.
# make answers writes the pages that the repository keeps for reading.
.PHONY: hand-in pdf answers

HAND_IN := $(BUILD)/hand-in
WRITTEN := tests/written
GRIDS := $(patsubst %,sudoku/examples/%.txt,easy lower-right third fourth harder needs-search)

SOURCES := $(patsubst %,$(HAND_IN)/%.cpp,$(addprefix search-nim-kenken/,puzzle8 nim kenken) \
  $(addprefix tictactoe-sudoku-csv/,tictactoe sudoku) sudoku-ac3/sudoku)
RESULTS := $(HAND_IN)/sudoku-ac3/results.txt
PDFS := $(patsubst %,$(HAND_IN)/%.pdf,search-nim-kenken/answers tictactoe-sudoku-csv/PartI \
  sudoku-ac3/answers)

# The figures of the first handout's questions 1 to 3.
OUR_GRAPH := tests/tools/trace/graph.txt
OUR_TREE := $(WRITTEN)/tree.txt
GRAPH := $(OUR_GRAPH)
TREE := $(OUR_TREE)
override GRAPH := $(call at_home,$(GRAPH))
override TREE := $(call at_home,$(TREE))
export AUTHOR GRAPH TREE

# These two change only when the name or the figures do.
$(BUILD)/author: export TEXT = $(AUTHOR)\n
$(BUILD)/author: FORCE
	$(UPDATE)
$(BUILD)/figures: FORCE
	@mkdir -p $(@D); cksum -- "$$GRAPH" "$$TREE" >$@.new && { cmp -s $@.new $@ || cp $@.new $@; }

hand_in_source = $(call folder,$1)/hand-in/$1.cpp
$(foreach file,$(SOURCES),$(eval $(file): $(call hand_in_source,$(basename $(notdir $(file))))))
$(SOURCES): $(BUILD)/author
	@mkdir -p $(@D)
	$(call step,writing $@){ [ -z "$$AUTHOR" ] || printf '// Author: %s\n' "$$AUTHOR"; \
	  cat $(filter %.cpp,$^); } >$@

# Each hand-in as a program, for results.txt and for the tests.
HAND_IN_PROGRAMS := $(PROGRAMS:%=$(BUILD)/homework/%)
$(foreach name,$(PROGRAMS),$(eval $(BUILD)/homework/$(name): $(call hand_in_source,$(name))))
$(HAND_IN_PROGRAMS): $(BUILD)/flags
	@mkdir -p $(@D)
	$(call step,compiling $(filter %.cpp,$^))$(CXX) -std=c++17 $(WARNINGS) $(CXXFLAGS) -O0 \
	  $(LDFLAGS) $(filter %.cpp,$^) $(LDLIBS) -o $@

# The handout asks for the results of the submitted program, so that is the one to run.
$(RESULTS): $(WRITTEN)/sudoku-results.sh $(BUILD)/homework/sudoku $(GRIDS)
	@mkdir -p $(@D)
	$(call step,writing $@)sh $^ >$@

PICTURES := $(BUILD)/pictures
draw_in = sh $(WRITTEN)/pictures.sh $1 $(BUILD)/trace $(BUILD)/bin/sudoku $(GRIDS)
$(PICTURES)/drawn: $(addprefix $(WRITTEN)/,pictures.sh colouring.txt sudoku-ac3.md) \
  $(BUILD)/figures $(BUILD)/trace $(BUILD)/bin/sudoku $(GRIDS)
	@mkdir -p $(@D)
	$(call step,drawing $(@D))$(call draw_in,$(@D)) && touch $@

# These pages always show our own figures.
ANSWERS := $(WRITTEN)/answers
answers: $(BUILD)/fill-page $(BUILD)/trace $(BUILD)/bin/sudoku
	@mkdir -p $(ANSWERS)/pictures
	$(call step,writing $(ANSWERS))export GRAPH=$(OUR_GRAPH) TREE=$(OUR_TREE); \
	  sh $(WRITTEN)/pages.sh $< $(ANSWERS) && $(call draw_in,$(ANSWERS)/pictures)

# A page has the name of its folder.
$(foreach file,$(PDFS),$(eval $(file): $(WRITTEN)/$(notdir $(patsubst %/,%,$(dir $(file)))).md))
$(PDFS): $(WRITTEN)/pdf.sh $(WRITTEN)/pdf.html $(wildcard $(WRITTEN)/*.txt) \
  $(BUILD)/fill-page $(PICTURES)/drawn $(BUILD)/author
	@mkdir -p $(@D)
	$(call step,writing $@)sh $< $(BUILD)/fill-page $(filter %.md,$^) $(BUILD) $@

HAS_PDF_TOOLS := $(shell for tool in pandoc weasyprint dot; do \
  command -v $$tool >/dev/null || exit; done; echo yes)
NO_PDFS := The PDFs were not written. To get them, run 'apt-get install pandoc weasyprint graphviz' (on a Mac, 'brew install').

hand-in pdf: $(SOURCES) $(RESULTS) $(if $(HAS_PDF_TOOLS),$(PDFS))
	$(if $(HAS_PDF_TOOLS),,@echo "$(NO_PDFS)" >&2; [ $@ = hand-in ])
