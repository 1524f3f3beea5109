FOLDER := kenken
PROGRAM := kenken
include ../common/make/folder.mk
