FOLDER := tic-tac-toe
PROGRAM := tictactoe
include ../common/make/folder.mk
