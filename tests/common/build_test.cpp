// Copyright 2026 The ai-course-solvers contributors.
// The parts of the build that a grader's machine may depend on.
#include <string>
#include <utility>

#include "tests/support/expect.h"

namespace tests::building {

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr char kHeader[] =
    "#define DOCTEST_VERSION_MAJOR 2\n#define DOCTEST_VERSION_MINOR 4\n"
    "#define DOCTEST_VERSION_PATCH 12\n";
constexpr char kHeadersSha256[] =
    "cd0f5aa1b6658e02b817f8cb4359d66293712a85524c8b310e3e82e769be22b6";
// NOLINTEND

TEST_SUITE("common") {
  TEST_CASE("doctest is downloaded as a last resort, if its SHA-256 is right" *
            doctest::skip(!has("curl"))) {
    // Here no compiler finds doctest, and apt-get cannot get it.
    const Sandbox box;
    box.write("apt-get", "#!/bin/sh\nexit 1\n");
    box.write("served.h", kHeader);
    box.run(
        cat("chmod +x apt-get; cp \"$ROOT/common/make/find-doctest.sh\" "
            "real.sh; sed 's/^sha256=.*/sha256=",
            kHeadersSha256, "/' real.sh >pinned.sh"));
    const auto find = [&](const char* script, const char* address) {
      return box.run(cat("PATH=\"$PWD:$PATH\" DOCTEST_DIR= DOCTEST_URL=",
                         address, " sh ", script, " copy.h false"));
    };
    for (const auto& [address, cause] :
         {std::pair("served.h", "its SHA-256 differs"),
          {"file:///no/such/doctest.h", "could not be downloaded"}}) {
      const Result refused = find("real.sh", address);
      CHECK_EQ(refused.exit, 1);
      CHECK(contains(refused.err, cause));
      CHECK_EQ(box.read("copy.h"), "(no such file)");
    }
    CHECK_EQ(find("pinned.sh", "served.h").exit, 0);
    CHECK_EQ(box.read("copy.h"), kHeader);
    // It is downloaded only once.
    CHECK_EQ(find("pinned.sh", "absent.h").exit, 0);

    // An old doctest, on the compiler's path or in the package, is passed over.
    box.write("old.h", "#define DOCTEST_VERSION_MAJOR 2\n");
    box.write("compiler", "#!/bin/sh\necho '# 1 \"doctest/doctest.h\"'\n");
    expect(
        box,
        "mkdir doctest; cp old.h doctest/doctest.h; cp old.h "
        "build/*/usr/include/doctest/doctest.h; rm copy.h; chmod +x compiler; "
        "PATH=\"$PWD:$PATH\" DOCTEST_DIR= DOCTEST_URL=served.h sh pinned.sh "
        "copy.h compiler; cat copy.h",
        kHeader);
  }

  TEST_CASE("make help lists the targets that the README names") {
    const Result help = run("MAKEFLAGS= make -s -C \"$ROOT\" help");
    CHECK_EQ(help.exit, 0);
    for (const char* target :
         {"test", "hand-in", "pdf", "grade", "trace", "dist", "install"}) {
      CHECK(contains(help.out, cat("\nmake ", target, ' ')));
    }
  }
}

}  // namespace tests::building
