#!/bin/sh
# Usage: find-doctest.sh FOLDER
# Makes <doctest/doctest.h> available to a compiler that also searches FOLDER.
# Needs no root, and changes nothing outside FOLDER.
set -eu
mkdir -p "$1/doctest"
home=$(cd "$1" && pwd)

if [ -n "${DOCTEST_DIR:-}" ]; then
  for header in "$DOCTEST_DIR/doctest.h" "$DOCTEST_DIR/doctest/doctest.h"; do
    if [ -f "$header" ]; then exec cp "$header" "$1/doctest/"; fi
  done
  echo "DOCTEST_DIR=$DOCTEST_DIR holds no doctest.h" >&2
  exit 1
fi

if echo '#include <doctest/doctest.h>' | ${CXX:-c++} -x c++ -E - >/dev/null 2>&1; then
  exit 0
fi

private_apt() {
  apt-get -qq -o "Dir::State::Lists=$home/apt/lists" \
    -o "Dir::Cache=$home/apt/cache" -o Debug::NoLocking=true "$@"
}

unpack_package() {
  mkdir -p "$home/apt/lists/partial" "$home/apt/cache/archives/partial"
  cd "$home/apt" || return
  # One broken source fails the update, but need not stop the download.
  private_apt update || true
  private_apt download doctest-dev && dpkg -x doctest-dev_*.deb . &&
    cp usr/include/doctest/doctest.h ../doctest/
}

if ! (unpack_package) >"$1/download.log" 2>&1; then
  echo "doctest is missing: install it (apt install doctest-dev, or brew install doctest), or set DOCTEST_DIR to the folder of doctest.h" >&2
  exit 1
fi
rm -rf "$1/apt"
