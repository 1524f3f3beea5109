// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/sandbox.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "common/strings.h"
#include "common/tools/stats.h"

namespace tests {
namespace {

std::string absolute(const char* path) {
  char* resolved = realpath(path, nullptr);
  if (resolved == nullptr) throw std::runtime_error(std::string("no ") + path);
  std::string result = resolved;
  std::free(resolved);
  return result;
}

std::string variable(const char* name, const char* otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

void redirect(int descriptor, const std::string& path, int flags) {
  const int opened = open(path.c_str(), flags, 0600);
  if (opened < 0 || dup2(opened, descriptor) < 0) _exit(126);
  close(opened);
}

}  // namespace

std::string file_text(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return "(no such file)";
  std::string text;
  char block[1 << 16];
  while (const size_t count = std::fread(block, 1, sizeof block, file)) {
    text.append(block, count);
  }
  std::fclose(file);
  return text;
}

std::string quoted(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

Sandbox::Sandbox(unsigned limit)
    : folder_(variable("TMPDIR", "/tmp") + "/course XXXXXX"), limit_(limit) {
  if (mkdtemp(folder_.data()) == nullptr ||
      mkdir(path("").c_str(), 0700) != 0) {
    throw std::runtime_error("cannot make " + folder_);
  }
}

Sandbox::~Sandbox() {
  if (std::system(("rm -rf " + quoted(folder_)).c_str()) != 0) {
    std::fprintf(stderr, "cannot remove %s\n", folder_.c_str());
  }
}

Result Sandbox::run(const std::string& command) const {
  const std::string root = absolute(".");
  const std::string built = absolute(variable("BUILT", "build").c_str());
  unlink((folder_ + "/out").c_str());
  const common::Stopwatch stopwatch;
  const pid_t child = fork();
  if (child == 0) {
    // The alarm ends the shell, and its process group holds what it started.
    setpgid(0, 0);
    alarm(limit_);
    // A shell cannot undo this, if whoever started the tests ignores the
    // signal.
    std::signal(SIGPIPE, SIG_DFL);
    setenv("ROOT", root.c_str(), 1);
    setenv("BUILT", built.c_str(), 1);
    setenv("PATH", (built + "/bin:" + variable("PATH", "/bin")).c_str(), 1);
    redirect(0, "/dev/null", O_RDONLY);
    redirect(1, folder_ + "/out", O_WRONLY | O_CREAT | O_TRUNC);
    redirect(2, folder_ + "/err", O_WRONLY | O_CREAT | O_TRUNC);
    if (chdir(path("").c_str()) == 0) {
      execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    }
    _exit(126);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    throw std::runtime_error("cannot run " + command);
  }
  const double seconds = stopwatch.seconds();
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    kill(-child, SIGKILL);
    throw std::runtime_error("timed out: " + command);
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          file_text(folder_ + "/out"), file_text(folder_ + "/err"), seconds};
}

std::string Sandbox::path(const std::string& name) const {
  return folder_ + "/work/" + name;
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  std::FILE* file = std::fopen(path(name).c_str(), "wb");
  if (file == nullptr ||
      std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fclose(file) != 0) {
    throw std::runtime_error("cannot write " + name);
  }
}

std::string Sandbox::read(const std::string& name) const {
  return file_text(path(name));
}

Result run(const std::string& command) { return Sandbox().run(command); }

bool has(const std::string& program) {
  return std::system(("command -v " + program + " >/dev/null").c_str()) == 0;
}

bool can_confine() {
  static const bool can =
      !common::contains(run("\"$BUILT/grade\" nim none").err, "--unconfined");
  return can;
}

}  // namespace tests
