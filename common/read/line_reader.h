// Copyright 2026 The ai-course-solvers contributors.
// Cuts a batch file of any length into blocks of lines.
#pragma once

#include <cstdint>
#include <forward_list>
#include <string>

#include "common/input.h"
#include "common/read/lines.h"

namespace common {

struct Block {
  // The lines are as in the file, less their line ends. One that passes
  // kMaxLineBytes is cut short, but is still longer than that.
  Lines lines;
  std::forward_list<std::string> texts;  // what the lines point into
};

class LineReader {
 public:
  explicit LineReader(const std::string& path) : input_(path) {}

  // Takes the next `bytes` or so of lines, or throws BadInput. It waits for
  // input only while it has no line to give. It returns false at the end.
  bool next(size_t bytes, Block* block);

 private:
  void read_more();

  Input input_;
  std::string scratch_ = std::string(kMaxLineBytes, 0);  // for one read
  std::string buffer_;                                   // with LF line ends
  size_t start_ = 0;   // of what has not been handed out
  int64_t lines_ = 0;  // that have been handed out
  bool after_cr_ = false;
  bool in_long_line_ = false;
  bool at_end_ = false;
};

}  // namespace common
