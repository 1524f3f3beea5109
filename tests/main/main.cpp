// Copyright 2026 The ai-course-solvers contributors.
// Runs a suite, and ends with the lines that common/make/report.sh adds up.
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

namespace {

// doctest counts a test as skipped if a filter left it out. We count only those
// that this machine cannot run, and name them.
struct Counter : doctest::ConsoleReporter {
  using ConsoleReporter::ConsoleReporter;

  void test_case_skipped(const doctest::TestCaseData& test) override {
    if (!test.m_skip) return;
    s << "skipped: " << test.m_test_suite << ": " << test.m_name << '\n';
    ++skipped;
  }

  void test_run_end(const doctest::TestRunStats& run) override {
    ConsoleReporter::test_run_end(run);
    s << "counts: " << run.numTestCasesPassingFilters - run.numTestCasesFailed
      << " passed, " << run.numTestCasesFailed << " failed, " << skipped
      << " skipped\n";
  }

  int skipped = 0;
};

DOCTEST_REGISTER_REPORTER("counter", 1, Counter);

}  // namespace

int main(int argc, char** argv) {
  doctest::Context context;
  context.addFilter("reporters", "counter");
  context.applyCommandLine(argc, argv);
  return context.run();
}
