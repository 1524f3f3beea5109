#!/bin/sh
# Usage: pdf.sh FILL PAGE.md FOLDER OUT.pdf
# Sets a page of written answers as a PDF. FILL is the program that works out its
# parts from the files $GRAPH and $TREE. FOLDER holds the folder pictures, which
# pictures.sh has filled, and $AUTHOR is the name to put under the title.
set -eu
page=$("$1" "$2" "$GRAPH" "$TREE")

# The first line is the title, which the template sets above the name. Under a
# locale that is not UTF-8, pandoc would lose the accents of a name.
html=$(printf '%s\n' "$page" | sed 1d | LC_ALL=C.UTF-8 pandoc --from gfm --to html \
  --template "$(dirname "$0")/pdf.html" \
  --metadata title="$(sed -n '1s/^# //p' "$2")" --metadata author="${AUTHOR:-}")
printf '%s\n' "$html" | weasyprint --encoding utf-8 --base-url "$3" - "$4"
