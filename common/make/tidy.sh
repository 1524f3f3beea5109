#!/bin/sh
# Usage: FLAGS=... tidy.sh JOINED FOLDER SOURCE...
# Runs clang-tidy once on a whole folder, which is far quicker than once on each
# file. Some checks pass over included files, so the folder's own headers and
# sources are pasted into JOINED. JOINED.places says where each line came from,
# so that a finding can name the real file and line.
set -eu
joined=$1 folder=$2
shift 2

awk -v own="#include \"$folder/" -v places="$joined.places" '
  function paste(file,    line, number, parts) {
    if (file in once) return
    while ((getline line <file) > 0) {
      ++number
      split(line, parts, "\"")
      if (index(line, own) == 1) paste(parts[2])
      else if (line == "#pragma once") once[file] = 1
      else { print line; print file ":" number >places }
    }
    close(file)
  }
  BEGIN { for (i = 1; i < ARGC; ++i) paste(ARGV[i]) }' "$@" >"$joined"

status=0
clang-tidy --quiet --config-file=.clang-tidy "$joined" -- $FLAGS >"$joined.log" 2>&1 || status=$?
awk -F: -v joined="$joined" '
  NR == FNR { place[NR] = $0; next }
  /^[0-9]+ warnings? generated/ { next }
  substr($1, length($1) - length(joined) + 1) == joined && $2 in place {
    $0 = place[$2] substr($0, length($1 FS $2) + 1)
  }
  { print }' "$joined.places" "$joined.log"
exit $status
