// Copyright 2026 The ai-course-solvers contributors.
// Runs the tests, and then names those that this machine cannot run.
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdio>

int main(int argc, char** argv) {
  const int exit = doctest::Context(argc, argv).run();
  for (const auto& test : doctest::detail::getRegisteredTests()) {
    if (test.m_skip) std::printf("skipped on this machine: %s\n", test.m_name);
  }
  return exit;
}
