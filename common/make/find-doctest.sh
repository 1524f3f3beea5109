#!/bin/sh
# Usage: find-doctest.sh COPY COMPILER [FLAG]...
# Keeps COPY equal to the first doctest.h of version 2.4.2 or later that it finds:
# in $DOCTEST_DIR, on the compiler's path, in Debian's package, or as a last resort
# at $DOCTEST_URL. It needs no root, and writes only under build/.
set -eu
copy=$1
shift
home=$PWD/build/doctest-package
release=2.4.12
url=${DOCTEST_URL:-https://raw.githubusercontent.com/doctest/doctest/v$release/doctest/doctest.h}
sha256=94029a7d32da24a56249658147dbd2b33ff0b9ed665295cbbaf19aafff5b0ced

fail() {
  echo "$1: install doctest 2.4.2 or later (apt install doctest-dev), or set DOCTEST_DIR to the folder of its doctest.h" >&2
  exit 1
}

is_usable() {
  [ -f "$header" ] && awk '$1 == "#define" && $2 ~ /^DOCTEST_VERSION_(MAJOR|MINOR|PATCH)$/ {
    version = version * 100 + $3 } END { exit version < 20402 }' "$header"
}

private_apt() {
  apt-get -qq -o "Dir::State::Lists=$home/lists" \
    -o "Dir::Cache=$home/cache" -o Debug::NoLocking=true "$@"
}

unpack_package() (
  command -v apt-get >/dev/null || exit 1
  mkdir -p "$home/lists/partial" "$home/cache/archives/partial"
  cd "$home"
  exec >download.log 2>&1
  # One broken source fails the update, but need not stop the download.
  private_apt update || true
  private_apt download doctest-dev && dpkg -x doctest-dev_*.deb . && rm -rf lists cache
)

# The file gets its place only if it is exactly the release named above.
download() {
  mkdir -p "$(dirname "$header")"
  echo "Downloading doctest $release from $url" >&2
  case $url in
    *://*) curl --fail --silent --show-error --location --max-time 120 "$url" ;;
    *) cat "$url" ;;
  esac >"$header.part" || fail "doctest is missing, and could not be downloaded"
  found=$({ sha256sum || shasum -a 256; } 2>/dev/null <"$header.part") ||
    fail "there is no sha256sum or shasum to check the download"
  [ "${found%% *}" = "$sha256" ] || fail "$url is not doctest $release, as its SHA-256 differs"
  mv "$header.part" "$header"
}

if [ -n "${DOCTEST_DIR:-}" ]; then
  header=${DOCTEST_DIR%/}/doctest.h
  [ -f "$header" ] || header=${DOCTEST_DIR%/}/doctest/doctest.h
  [ -f "$header" ] || fail "DOCTEST_DIR=$DOCTEST_DIR holds no doctest.h"
  is_usable || fail "$header is too old"
else
  header=$(echo '#include <doctest/doctest.h>' | "$@" -x c++ -E - 2>/dev/null |
    sed -n 's/^# 1 "\(.*doctest\/doctest\.h\)".*/\1/p' | sed -n 1p)
  is_usable || header=$home/usr/include/doctest/doctest.h
  is_usable || { unpack_package && is_usable; } || download
fi

mkdir -p "$(dirname "$copy")"
cmp -s "$header" "$copy" || cat "$header" >"$copy"
