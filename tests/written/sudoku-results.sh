#!/bin/sh
# Usage: sudoku-results.sh PROGRAM GRID...
# Prints each grid, and what each of the program's three methods makes of it.
set -eu
program=$1
shift

echo "The results of sudoku.cpp on the handout's grids. A * is an undecided cell."
number=0
for grid in "$@"; do
  number=$((number + 1))
  printf '\nGrid %d\n' $number
  cat "$grid"
  for method in ac3 hidden search; do
    status=0
    result=$("$program" "$grid" --method $method) || status=$?
    case $status in
      0) outcome=solved ;;
      3) outcome='stopped with cells undecided' ;;
      *) echo "$grid: $program ended with exit code $status" >&2 && exit 1 ;;
    esac
    printf '\nGrid %d, --method %s: %s\n%s\n' $number $method "$outcome" "$result"
  done
done
