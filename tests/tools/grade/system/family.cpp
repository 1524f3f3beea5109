// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/family.h"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/system/files.h"

namespace grade {
namespace {

// The processes in /proc, or the threads in /proc/ID/task. Each has a file
// called stat, whose fields the manual page proc(5) numbers.
std::vector<Member> members_in(const fs::path& folder) {
  std::vector<Member> all;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    if (!common::is_integer(entry->path().filename().string())) continue;
    std::ifstream file(entry->path() / "stat");
    std::string line;
    if (!std::getline(file, line, '\0')) continue;
    // The second field is a name in brackets, which may hold spaces.
    const std::vector<std::string_view> rest =
        common::tokens(std::string_view(line).substr(line.rfind(')') + 1), " ");
    if (rest.size() < 22) continue;
    const auto field = [&](int n) { return std::atoll(rest[n - 3].data()); };
    const double ticks = field(14) + field(15) + field(16) + field(17);
    all.push_back({std::stoi(line), static_cast<pid_t>(field(4)),
                   static_cast<pid_t>(field(5)),
                   rest[0] == "R" || rest[0] == "D",
                   ticks / sysconf(_SC_CLK_TCK),
                   field(24) * sysconf(_SC_PAGESIZE), rest[0] == "Z"});
  }
  return all;
}

}  // namespace

std::vector<Member> family(pid_t group) {
  const std::vector<Member> all = members_in("/proc");
  std::vector<Member> members;
  std::set<pid_t> known = {getpid()};
  for (size_t before = 0; before != known.size();) {
    before = known.size();
    for (const Member& process : all) {
      const bool belongs =
          process.group == group || known.count(process.parent) > 0;
      if (belongs && known.insert(process.id).second)
        members.push_back(process);
    }
  }
  // The state of a process is only that of its first thread.
  for (Member& member : members) {
    for (const Member& thread :
         members_in(common::cat("/proc/", member.id, "/task"))) {
      member.is_working = member.is_working || thread.is_working;
      member.has_ended = member.has_ended && thread.has_ended;
    }
  }
  return members;
}

}  // namespace grade
