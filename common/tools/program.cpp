// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/program.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <new>
#include <string>
#include <vector>

#include "common/read/answer.h"
#include "common/strings.h"

namespace common {
namespace {

constexpr std::string_view kUniversalOptions = "--help -h --version --stats";
constexpr std::string_view kVersion = "7.0";

std::string_view running_name;

// Makes every failed write an error that we can report. But when the reader of
// a pipe goes away, we end without a message.
void guard_standard_streams() {
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // A closed stream's descriptor would go to the next file that we open.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

std::string_view name_of(const Mode& mode) { return trim(mode.selector, "="); }

std::string options_of(const Mode& mode) {
  return cat(kUniversalOptions, ' ', mode.selector, ' ', mode.companions, ' ');
}

BadInput misplaced(const Program& program, const Mode& mode,
                   std::string_view option) {
  if (!mode.selector.empty()) {
    return BadInput(
        cat(option, " does not go with ", name_of(mode), "; ", mode.advice));
  }
  std::vector<std::string_view> homes;
  for (const Mode& other : program.modes) {
    if (lists_option(other.companions, option)) homes.push_back(name_of(other));
  }
  return BadInput(cat(option, " needs ", in_words(homes, "or")));
}

const Mode& choose_mode(const Program& program, const Options& options) {
  const Mode* mode = program.modes.data();
  while (!mode->selector.empty() && !options.has(name_of(*mode))) ++mode;
  for (const Options::Given& option : options.given()) {
    if (!lists_option(options_of(*mode), option.name)) {
      throw misplaced(program, *mode, option.name);
    }
  }
  if (options.arguments().size() > mode->max_arguments) {
    const std::string extra = quote(options.arguments()[mode->max_arguments]);
    throw BadInput(mode->max_arguments == 0
                       ? cat(name_of(*mode), " takes no argument such as ",
                             extra, "; ", mode->advice)
                       : cat("unexpected argument ", extra,
                             "; expected at most ", mode->max_arguments,
                             " (quote one that has spaces), see --help"));
  }
  return *mode;
}

}  // namespace

Exit print_none() {
  print(cat(kNone, '\n'));
  return Exit::kNoSolution;
}

void remark(std::string_view line) { note(cat(running_name, ": ", line)); }

void say_if_waiting(std::string_view path) {
  if (path != "-" || isatty(STDIN_FILENO) == 0) return;
  remark(cat("waiting for a puzzle. Type or paste it, then press Enter and ",
             "Ctrl-D. For help, run ", running_name, " --help."));
}

LimitReached out_of_nodes(int64_t nodes) {
  return LimitReached(cat("gave up after ", counted(nodes, "node"),
                          "; give a higher --max-nodes to go on"));
}

Exit report(const std::exception& fault) {
  const bool no_memory = dynamic_cast<const std::bad_alloc*>(&fault) != nullptr;
  remark(no_memory ? "out of memory" : escape(fault.what(), 500));
  return no_memory || dynamic_cast<const LimitReached*>(&fault) != nullptr
             ? Exit::kUndecided
             : Exit::kError;
}

int run(const Program& program, int argc, char** argv) {
  running_name = program.name;
  guard_standard_streams();
  Stats stats;
  bool report_stats = false;
  Exit exit = Exit::kError;
  try {
    std::string known;
    for (const Mode& mode : program.modes) known += options_of(mode);
    const Options options({argv + 1, argv + argc}, known);
    if (options.has("--help") || options.has("-h")) {
      write_file("-", program.help);
      return 0;
    }
    if (options.has("--version")) {
      write_file("-", cat(program.name, ' ', kVersion, '\n'));
      return 0;
    }
    report_stats = options.has("--stats");
    const Exit outcome = choose_mode(program, options).run(options, &stats);
    Output().commit();
    exit = outcome;
  } catch (const std::exception& fault) {
    exit = report(fault);
    report_stats = report_stats && exit == Exit::kUndecided;
  }
  if (report_stats) stats.report();
  return static_cast<int>(exit);
}

}  // namespace common
