# make hand-in: each homework as one file, from the top-level sources alone.
.PHONY: hand-in

# In reading order. A plain_ file or plain.cpp defines what the executables take
# from the subfolders.
PLUMBING := common/program.h common/plain_program.cpp
tictactoe_READING := tic-tac-toe/board.h common/minimax.h tic-tac-toe/players.h \
  common/error.h tic-tac-toe/formats.h $(PLUMBING) common/plain_output.cpp
nim_READING := nim/piles.h common/minimax.h common/alphabeta.h common/visited.h \
  nim/agents.h nim/formats.h common/error.h $(PLUMBING) common/plain_numbers.h nim/plain.cpp
puzzle8_READING := common/error.h \
  $(addprefix puzzle8/,board.h heuristic.h astar.h observer.h solve.h formats.h) \
  $(PLUMBING) common/plain_numbers.h puzzle8/plain.cpp
kenken_READING := common/error.h common/digit_set.h \
  $(addprefix kenken/,puzzle.h backtrack.h observer.h solve.h formats.h) \
  $(PLUMBING) common/plain_input.h kenken/plain.cpp
sudoku_READING := common/digit_set.h $(addprefix sudoku/,grid.h ac3.h hidden_singles.h \
  branching.h search.h observer.h solve.h formats.h) common/error.h \
  $(PLUMBING) common/plain_output.cpp common/plain_input.h sudoku/plain.cpp sudoku/files.h

hand-in: $(PROGRAMS:%=$(BUILD)/hand-in/%.cpp)

$(PROGRAMS:%=$(BUILD)/hand-in/%.cpp): $(BUILD)/hand-in/%.cpp: common/make/join.awk \
  common/make/hand-in.mk $(wildcard $(foreach f,common $(FOLDERS),$f/*.h $f/*.cpp))
	@mkdir -p $(@D)
	awk -v name=$* -f $< $($*_READING) $(call folder,$*)/main.cpp >$@
