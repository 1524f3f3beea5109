FOLDER := puzzle8
PROGRAM := puzzle8
include ../common/make/folder.mk
