#!/bin/sh
# Usage: pdf.sh PAGE.md...
# Writes PAGE.pdf beside each page, with pandoc and either WeasyPrint or LaTeX.
set -eu
here=$(dirname "$0")
has() { command -v "$1" >/dev/null; }

if has pandoc && has weasyprint; then
  engine=weasyprint style=$here/pdf.html
elif has pandoc && has pdflatex; then
  engine=pdflatex style=$here/pdf.tex
else
  echo "make pdf needs pandoc and a PDF engine: run 'apt-get install pandoc weasyprint', or on a Mac 'brew install pandoc weasyprint'." >&2
  exit 1
fi

for page in "$@"; do
  pandoc "$page" --from gfm --pdf-engine=$engine --include-in-header "$style" \
    --metadata pagetitle="$(sed -n '1s/^# //p' "$page")" \
    --metadata document-css=false --variable geometry=margin=1in \
    --output "${page%.md}.pdf"
  echo "wrote ${page%.md}.pdf"
done
