#!/bin/sh
# Usage: pictures.sh FOLDER TRACE SUDOKU GRID...
# Draws the pictures of the written answers in FOLDER. TRACE and SUDOKU are
# those two programs, and $GRAPH and $TREE are the first handout's figures.
set -eu
here=$(dirname "$0")
folder=$1 trace=$2 sudoku=$3
shift 3

for search in greedy astar; do
  # The exit code is 1 if no goal can be reached.
  graph=$("$trace" graph "$GRAPH" --search $search --dot) || [ $? = 1 ]
  printf '%s\n' "$graph" | dot -Grankdir=LR -Tsvg -o "$folder/$search.svg"
done
for agent in minimax alphabeta; do
  tree=$("$trace" tree "$TREE" --root max --agent $agent --dot)
  printf '%s\n' "$tree" | dot -Tsvg -o "$folder/$agent.svg"
done
graph=$("$trace" csp "$here/colouring.txt" --dot)
printf '%s\n' "$graph" | dot -Kneato -Gsize=3 -Tsvg -o "$folder/colouring.svg"

number=0
for grid in "$@"; do
  number=$((number + 1))
  "$sudoku" "$grid" --svg -o "$folder/grid$number.svg"
  for method in ac3 hidden search; do
    grep -q "grid$number-$method.svg" "$here/sudoku-ac3.md" || continue
    # The exit code is 3 when the method leaves some cells undecided.
    "$sudoku" "$grid" --svg --solved --method $method \
      -o "$folder/grid$number-$method.svg" || [ $? = 3 ]
  done
done
