#!/bin/sh
# Usage: tidy-unit.sh FOLDER SOURCE...
# Prints the sources as one file, after those headers of the folder that they
# need. Some checks of clang-tidy pass over included files, so these are pasted in.
set -eu
folder=$1
shift
awk -v own="#include \"$folder/" '
  function paste(file,    line, parts) {
    if (file in once) return
    while ((getline line <file) > 0) {
      split(line, parts, "\"")
      if (index(line, own) == 1) paste(parts[2])
      else if (line == "#pragma once") once[file] = 1
      else print line
    }
    close(file)
  }
  BEGIN { for (i = 1; i < ARGC; ++i) paste(ARGV[i]) }' "$@"
