// Copyright 2026 The ai-course-solvers contributors.
// The numbers and limits here are those of the kernel's own manual,
// Documentation/userspace-api/landlock.rst. We spell them out, because the
// compiler's headers may be older than the kernel.
#include "tests/tools/grade/system/landlock.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace grade {
namespace {

constexpr int kIoUringSetup = 425, kCloseRange = 436, kOpenAt2 = 437;
constexpr int kCreateRuleset = 444, kAddRule = 445, kRestrictSelf = 446;
constexpr int kFirstUnknownCall = 452;

constexpr uint64_t kExecute = 1, kWriteFile = 2, kReadFile = 4, kReadFolder = 8;
constexpr uint64_t kRemoveFile = 1 << 5, kMakeFile = 1 << 8,
                   kTruncate = 1 << 14;
constexpr uint64_t kEveryRight = ~uint64_t{0};

// From this version on, Landlock guards local sockets as it guards files.
constexpr int kGuardsSockets = 9;

bool restrict_files(const Rules& rules) {
  // Versions 2, 3, 5 and 9 each added one right to the first thirteen. Version
  // 6 can keep signals and nameless sockets inside.
  const int version = landlock_version();
  const int count = 13 + (version >= 2) + (version >= 3) + (version >= 5) +
                    (version >= kGuardsSockets);
  uint64_t handled[3] = {(1U << count) - 1, 0, version >= 6 ? 3U : 0U};
  int ruleset = syscall(kCreateRuleset, handled, sizeof handled, 0);
  if (ruleset < 0 && errno == EINVAL) {
    handled[2] = 0;  // RHEL 9.7 reports version 6, but lacks a part of it.
    ruleset = syscall(kCreateRuleset, handled, sizeof handled, 0);
  }
  const auto allow = [&](const fs::path& path, uint64_t rights) {
    std::error_code missing;
    if (!fs::is_directory(path, missing))
      rights &= kExecute | kWriteFile | kReadFile | kTruncate;
    const struct [[gnu::packed]] {
      uint64_t rights;
      int32_t file;
    } rule = {rights & handled[0], open(path.c_str(), O_PATH)};
    syscall(kAddRule, ruleset, 1, &rule, 0);
    close(rule.file);
  };
  for (const fs::path& path : rules.readable)
    allow(path, kExecute | kReadFile | kReadFolder);
  for (const fs::path& path : rules.writable) allow(path, kEveryRight);
  for (const char* device :
       {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"})
    allow(device, kReadFile | kWriteFile | kTruncate);
  // Neither of these can be listed, so killall finds no other process.
  allow("/proc", kReadFile);
  if (rules.shares_memory)
    allow("/dev/shm",
          kReadFile | kWriteFile | kMakeFile | kRemoveFile | kTruncate);
  return syscall(kRestrictSelf, ruleset, 0) == 0;
}

// A seccomp program. The first rule that fits a call decides it.
class CallFilter {
 public:
  CallFilter() {
#ifdef __x86_64__
    constexpr uint32_t kProcessor = AUDIT_ARCH_X86_64;
#else
    constexpr uint32_t kProcessor = AUDIT_ARCH_AARCH64;
#endif
    load(offsetof(seccomp_data, arch));
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ, kProcessor, 1, 0));
    give(SECCOMP_RET_KILL);
    load(offsetof(seccomp_data, nr));
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JGE, kFirstUnknownCall, 0, 1));
    give(fail(ENOSYS));
  }

  static constexpr uint32_t fail(int error) {
    return SECCOMP_RET_ERRNO | error;
  }

  // The rule fits if these `bits` of the call's argument have this `value`.
  void add(uint32_t call, uint32_t result, int argument = 0, uint32_t bits = 0,
           uint32_t value = 0) {
    load(offsetof(seccomp_data, nr));
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 4));
    load(offsetof(seccomp_data, args) + 8 * argument);
    code_.push_back(BPF_STMT(BPF_ALU | BPF_AND, bits));
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ, value, 0, 1));
    give(result);
  }

  bool install() {
    give(SECCOMP_RET_ALLOW);
    const sock_fprog program = {static_cast<uint16_t>(code_.size()),
                                code_.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
  }

 private:
  void load(uint32_t offset) {
    code_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
  }
  void give(uint32_t result) { code_.push_back(BPF_STMT(BPF_RET, result)); }

  std::vector<sock_filter> code_;
};

// Closes what some or all versions of Landlock leave open.
bool restrict_calls() {
  constexpr uint32_t kAllow = SECCOMP_RET_ALLOW;
  constexpr uint32_t kDeny = CallFilter::fail(EACCES);
  std::vector<int> changes = {
      SYS_fchmod,      SYS_fchmodat,     SYS_fchown,      SYS_fchownat,
      SYS_utimensat,   SYS_setxattr,     SYS_lsetxattr,   SYS_fsetxattr,
      SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr};
  std::vector<std::pair<int, int>> opens = {{SYS_openat, 2}};  // and its flags
#ifdef __x86_64__
  changes.insert(changes.end(), {SYS_chmod, SYS_chown, SYS_lchown, SYS_utime,
                                 SYS_utimes, SYS_futimesat});
  opens.emplace_back(SYS_open, 1);
#endif
  CallFilter filter;
  // Landlock lets anyone change a file's mode, owner and times. Linkers and tar
  // stop if that fails, so these calls succeed and do nothing.
  for (const int call : changes) filter.add(call, CallFilter::fail(0));
  // Before version 3, a file can be emptied without the right to write it.
  for (const auto& [call, flags] : opens) {
    filter.add(call, kDeny, flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC);
    filter.add(call, kDeny, flags, O_ACCMODE, O_ACCMODE);
  }
  for (const int call : {kOpenAt2, kIoUringSetup})
    filter.add(call, CallFilter::fail(ENOSYS));
  if (landlock_version() >= kGuardsSockets)
    filter.add(SYS_socket, kAllow, 0, ~0U, AF_UNIX);
  filter.add(SYS_socketpair, kAllow, 1, 0xF, SOCK_STREAM);
  filter.add(SYS_prlimit64, kAllow, 0, ~0U, 0);  // on its own limits
  filter.add(SYS_kill, kDeny, 0, ~0U, ~0U);      // to every process
  for (const int call :
       {SYS_socket, SYS_socketpair, SYS_truncate, SYS_prlimit64, SYS_keyctl,
        SYS_add_key, SYS_request_key})
    filter.add(call, kDeny);
  // These reach shared memory and message queues that are no files.
  for (const int call :
       {SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop,
        SYS_semtimedop, SYS_semctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv,
        SYS_msgctl, SYS_mq_open, SYS_mq_unlink})
    filter.add(call, kDeny);
  return filter.install();
}

}  // namespace

int landlock_version() {
  static const int version = syscall(kCreateRuleset, nullptr, 0, 1);
  return std::max(version, 0);
}

bool restrict_self(const Rules& rules) {
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  const __user_cap_data_struct no_powers[2] = {};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(rules) &&
         syscall(kCloseRange, 3, ~0U, 0) == 0 &&
         syscall(SYS_capset, &header, no_powers) == 0 && restrict_calls();
}

}  // namespace grade
#else
namespace grade {

int landlock_version() { return 0; }
bool restrict_self(const Rules& /*rules*/) { return false; }

}  // namespace grade
#endif
