#!/bin/sh
# Usage: needed-files.sh FOLDER
# Lists the source files of the program in FOLDER: its own, the headers that
# they include, the .cpp file of each of those, and so on.
set -eu
export LC_ALL=C
files=$(find "$1" -name '*.cpp' | sort)
before=
while [ "$files" != "$before" ]; do
  before=$files
  files=$({
    echo "$before"
    for header in $(sed -n 's/^#include "\(.*\)".*/\1/p' $before | sort -u); do
      echo "$header"
      if [ -f "${header%.h}.cpp" ]; then echo "${header%.h}.cpp"; fi
    done
  } | sort -u)
done
echo "$files"
