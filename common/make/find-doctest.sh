#!/bin/sh
# Usage: find-doctest.sh COPY COMPILER [FLAG]...
# Keeps COPY equal to the doctest.h of $DOCTEST_DIR, or else of the compiler,
# Homebrew or the system's package. Needs no root, and writes only under build/.
set -eu
copy=$1
shift
home=$PWD/build/doctest-package

fail() {
  echo "$1: install doctest 2.4.2 or later (apt install doctest-dev, or brew install doctest), or set DOCTEST_DIR to the folder of its doctest.h" >&2
  exit 1
}

private_apt() {
  apt-get -qq -o "Dir::State::Lists=$home/lists" \
    -o "Dir::Cache=$home/cache" -o Debug::NoLocking=true "$@"
}

unpack_package() (
  mkdir -p "$home/lists/partial" "$home/cache/archives/partial"
  cd "$home"
  exec >download.log 2>&1
  # One broken source fails the update, but need not stop the download.
  private_apt update || true
  private_apt download doctest-dev && dpkg -x doctest-dev_*.deb . && rm -rf lists cache
)

if [ -n "${DOCTEST_DIR:-}" ]; then
  header=${DOCTEST_DIR%/}/doctest.h
  [ -f "$header" ] || header=${DOCTEST_DIR%/}/doctest/doctest.h
  [ -f "$header" ] || fail "DOCTEST_DIR=$DOCTEST_DIR holds no doctest.h"
else
  header=$(echo '#include <doctest/doctest.h>' |
    "$@" -idirafter /opt/homebrew/include -x c++ -E - 2>/dev/null |
    sed -n 's/^# 1 "\(.*doctest\/doctest\.h\)".*/\1/p' | sed -n 1p)
  [ -n "$header" ] || header=$home/usr/include/doctest/doctest.h
  [ -f "$header" ] || unpack_package || fail "doctest is missing"
fi

version=$(awk '$1 == "#define" && $2 ~ /^DOCTEST_VERSION_(MAJOR|MINOR|PATCH)$/ {
  version = version * 100 + $3 } END { print version + 0 }' "$header")
[ "$version" -ge 20402 ] || fail "$header is too old"
mkdir -p "$(dirname "$copy")"
cmp -s "$header" "$copy" || cat "$header" >"$copy"
