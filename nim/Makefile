FOLDER := nim
PROGRAM := nim
include ../common/make/folder.mk
