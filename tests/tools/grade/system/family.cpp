// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/family.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/system/files.h"

namespace grade {
namespace {

// Linux describes each process in /proc/ID/stat.
std::vector<Member> processes_in_proc() {
  std::vector<Member> all;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    if (!common::is_integer(entry.path().filename().string())) continue;
    std::ifstream file(entry.path() / "stat");
    std::string line;
    if (!std::getline(file, line, '\0')) continue;
    // The manual page proc(5) numbers the fields. The second is a name in
    // brackets, which may hold spaces.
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

// Other systems, such as macOS, are asked through ps.
std::vector<Member> processes_from_ps() {
  std::vector<Member> all;
  std::FILE* table = popen(
      "exec /bin/ps -A -o pid= -o ppid= -o pgid= -o state= -o time= -o rss=",
      "r");
  if (table == nullptr) return all;
  for (char line[256]; std::fgets(line, sizeof line, table) != nullptr;) {
    const std::vector<std::string_view> fields = common::tokens(line, " ");
    if (fields.size() != 6) continue;
    double seconds = 0;
    for (const std::string_view part : common::split(fields[4], ':'))
      seconds = 60 * seconds + std::atof(part.data());
    all.push_back({std::atoi(fields[0].data()), std::atoi(fields[1].data()),
                   std::atoi(fields[2].data()),
                   common::is_one_of(fields[3][0], "RDU"), seconds,
                   1024 * std::atoll(fields[5].data()), fields[3][0] == 'Z'});
  }
  pclose(table);
  return all;
}

}  // namespace

std::vector<Member> family(pid_t group) {
  static const bool has_proc = fs::exists("/proc/self/stat");
  const std::vector<Member> all =
      has_proc ? processes_in_proc() : processes_from_ps();
  std::vector<Member> members;
  // ps would count itself among our children.
  std::set<pid_t> known = {has_proc ? getpid() : -1};
  for (size_t before = 0; before != known.size();) {
    before = known.size();
    for (const Member& process : all) {
      const bool belongs =
          process.group == group || known.count(process.parent) > 0;
      if (belongs && known.insert(process.id).second)
        members.push_back(process);
    }
  }
  return members;
}

}  // namespace grade
