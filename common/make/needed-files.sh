#!/bin/sh
# Usage: needed-files.sh FOLDER
# Lists the source files of the full program in FOLDER: its own, the headers that
# they include, the .cpp file of each of those, and so on. A file comes after
# those that it includes, and main.cpp comes last.
set -eu
export LC_ALL=C
includes() { sed -n 's/^#include "\(.*\)".*/\1/p' "$@" | sort -u; }

files=$(find "$1" -name '*.cpp' ! -path '*/hand-in/*' | sort)
before=
while [ "$files" != "$before" ]; do
  before=$files
  files=$({
    echo "$before"
    for header in $(includes $before); do
      echo "$header"
      if [ -f "${header%.h}.cpp" ]; then echo "${header%.h}.cpp"; fi
    done
  } | sort -u)
done

for file in $files; do
  echo "$file $1/main.cpp"
  for header in $(includes "$file"); do echo "$header $file"; done
done | tsort
