# What `make` does in an assignment's folder. Its Makefile sets FOLDER and PROGRAM.
.PHONY: all test clean
.NOTPARALLEL:

all:
	@$(MAKE) --no-print-directory -C .. $(FOLDER)/$(PROGRAM)

test:
	@$(MAKE) --no-print-directory -C .. test SUITE=$(PROGRAM)

clean:
	rm -rf $(PROGRAM) ../build/*/$(FOLDER).[do] ../build/bin/$(PROGRAM)
