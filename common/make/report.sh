#!/bin/sh
# Usage: report.sh LOG...
# Adds up the logs of the test suites, and shows the log of each that failed.
# tests/main/main.cpp writes the line of counts, and make adds the exit code.
set -eu
status=0
for log in "$@"; do
  if [ "$(tail -n 1 "$log")" != "exit 0" ]; then
    cat "$log"
    echo "FAILED: $log"
    status=1
  fi
done
awk '/^skipped: / { print }
  /^counts: / {
    passed += $2; failed += $4; skipped += $6
    suite = FILENAME; sub(/.*\//, "", suite); sub(/\..*/, "", suite)
    $1 = "  " suite " suite:"
    print
  }
  END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }' "$@"
exit $status
