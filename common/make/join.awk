# Usage: awk -v name=NAME -f join.awk FILE... main.cpp
# Prints the files as one, in the order given. Before them come the comment that
# opens main.cpp, the command that builds the result, and the system headers.

FNR == 1 { copyright = $0; opening = 1; body = body "\n"; next }
!/^\/\// { opening = 0 }
opening && FILENAME ~ /main\.cpp$/ { purpose = purpose $0 "\n"; next }
/^#include </ { headers[$0] = 1; next }
/^#include "/ || /^#pragma once/ { next }

# A namespace stays open from one file to the next.
/^}  \/\/ namespace ./ { closing = $0; closed_at = length(body); next }
closing != "" && $0 != "" && !/^\/\// {
  continues = closing == "}  // namespace " $2 && $1 == "namespace"
  if (!continues) body = substr(body, 1, closed_at) closing "\n" substr(body, closed_at + 1)
  closing = ""
  if (continues) next
}
{ body = body $0 "\n" }

function print_headers(are_c,    line, sorter, any) {
  sorter = "LC_ALL=C sort"
  fflush()
  for (line in headers) if ((line ~ /\.h>/) == are_c) { print line | sorter; any = 1 }
  close(sorter)
  if (any && are_c) print ""
}

END {
  printf "%s\n//\n%s//\n", copyright, purpose
  print "// To build it: g++ -std=c++17 " name ".cpp -o " name
  print_headers(1)
  print_headers(0)
  gsub(/\n\n\n+/, "\n\n", body)
  printf "%s", body
}
