#!/bin/sh
# Usage: pages.sh FILL FOLDER
# Writes each page of written answers into FOLDER, as Markdown. FILL is the
# program that works out its parts from the files $GRAPH and $TREE.
set -eu
for page in "$(dirname "$0")"/*.md; do
  name=$(basename "$page")
  text=$("$1" "$page" "$GRAPH" "$TREE")
  printf '<!-- make answers writes this page from ../%s. -->\n\n%s\n' "$name" "$text" >"$2/$name"
done
