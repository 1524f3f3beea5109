#!/bin/sh
# Usage: pack.sh NAME FOLDER OUT
# Writes OUT/NAME.tar.gz, which builds the program in FOLDER by itself.
set -eu
name=$1 folder=$2 out=$3
stage=$out/$name.stage
top=$stage/$name
rm -rf "$stage"

files=$(sh common/make/needed-files.sh "$folder")
for file in $files; do
  mkdir -p "$top/src/$(dirname "$file")"
  cp "$file" "$top/src/$file"
done
if [ -d "$folder/examples" ]; then cp -R "$folder/examples" "$top/"; fi
# The manual, less its pointers to the rest of the repository.
sed '/^## In the repository/,$d' "$folder/README.md" >"$top/README.md"
sed "s/@NAME@/$name/" common/make/standalone.mk >"$top/Makefile"

tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
rm -rf "$stage"
