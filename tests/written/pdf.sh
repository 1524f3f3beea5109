#!/bin/sh
# Usage: pdf.sh FILL PAGE.md PICTURES OUT.pdf
# Sets a page of written answers as a PDF. FILL is the program that works out its
# parts from the files $GRAPH and $TREE. PICTURES is the folder that pictures.sh
# has filled, and $AUTHOR is the name to put under the title.
set -eu
page=$("$1" "$2" "$GRAPH" "$TREE")

# Under a locale that is not UTF-8, pandoc would lose the accents of a name.
html=$(printf '%s\n' "$page" | LC_ALL=C.UTF-8 pandoc --from gfm --to html \
  --shift-heading-level-by=-1 --section-divs \
  --template "$(dirname "$0")/pdf.html" --metadata author="${AUTHOR:-}")
printf '%s\n' "$html" | weasyprint --encoding utf-8 --base-url "$3" - "$4"
