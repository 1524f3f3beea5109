// Copyright 2026 The ai-course-solvers contributors.
// The first step of every reader: from the bytes of a UTF-8 file to plain text.
#pragma once

#include <string>
#include <string_view>

namespace common {

// Throws BadInput if there is a zero byte, which no UTF-8 text has.
void refuse_zero_bytes(std::string_view bytes);

// The text with LF line ends, without a byte-order mark, and with ASCII in
// place of signs such as curly quotes. Throws as refuse_zero_bytes() does.
std::string plain_text(std::string_view bytes);

// The same without a terminal's colour codes, which a pasted puzzle may have.
std::string uncoloured_text(std::string_view bytes);

}  // namespace common
