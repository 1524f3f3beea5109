FOLDER := sudoku
PROGRAM := sudoku
include ../common/make/folder.mk
