// Copyright 2026 The ai-course-solvers contributors.
// An output file stays the same file, and the text of a failed write is kept.
#include "common/output.h"

#include <unistd.h>

#include <csignal>
#include <string>

#include "common/random.h"
#include "tests/support/expect.h"

namespace tests::outputs {

constexpr char kEasy[] = "sudoku \"$ROOT/sudoku/examples/easy.txt\" ";

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr const char* kWriters[] = {"nim 2 3 5",
                                    "puzzle8 142305678",
                                    "tictactoe 1",
                                    "kenken --generate 1",
                                    "sudoku --generate 1 | sudoku --batch -",
                                    "nim --help"};
// NOLINTEND

TEST_SUITE("common") {
  TEST_CASE("no run writes to the file that it reads") {
    const Sandbox box;
    box.run(
        "sudoku --generate 1 >s; kenken --generate 1 >k; echo 142305678 >p; "
        "echo '(4,2)' >n; "
        "cp s suinput.csv; ln -s s link; ln s name");
    const std::string before = box.run("cat s k p n suinput.csv").out;
    for (const char* command :
         {"sudoku s -o s", "sudoku s -o link", "sudoku s -o name",
          "sudoku s >>s", "sudoku - <s -o s", "sudoku -o suinput.csv",
          "sudoku --batch s -o s", "sudoku --batch - <s >>s", "kenken k >>k",
          "kenken --batch k >>k", "puzzle8 --batch p >>p",
          "nim 2 3 5 --check n >>n"})
      expect_error(box, command, "send it to another file");
    CHECK_EQ(box.run("cat s k p n suinput.csv").out, before);
  }

  TEST_CASE("an output file keeps its other names") {
    expect(cat("echo old >out; ln out other; ", kEasy, "-o out; sed 1q other"),
           "792653481\n");
  }

  TEST_CASE("an output file keeps its group" * doctest::skip(geteuid() != 0)) {
    expect(cat("echo old >out; chgrp 77 out; ", kEasy,
               "-o out; ls -ln out | awk '{ print $4 }'; sed 1q out"),
           "77\n792653481\n");
  }

  TEST_CASE(
      "an output file may be a mount point" *
      doctest::skip(run("touch a b; unshare -rm mount --bind a b").exit != 0)) {
    expect(cat("touch real out; unshare -rm sh -c 'mount --bind real out; ",
               kEasy, "-o out'; ls -A; sed 1q real"),
           "out\nreal\n792653481\n");
  }

  TEST_CASE("a failed write is exit 2") {
    for (const char* command : kWriters) {
      expect_error(cat(command, " >&-"), "cannot write");
    }
    expect_error(cat(kEasy, "-o nowhere/out"), "nowhere/out");
    expect_error(cat(kEasy, "-o ."), "directory");
  }

  TEST_CASE("a full disk is exit 2" *
            doctest::skip(access("/dev/full", W_OK) != 0)) {
    for (const char* command : kWriters) {
      expect_error(cat(command, " >/dev/full"), "cannot write");
    }
  }

  TEST_CASE("an output file keeps its rights") {
    const Sandbox box;
    box.write("out", "earlier");
    expect(box,
           cat("chmod 640 out; ", kEasy,
               "-o out; ls -l out | cut -c1-10; sed 1q out"),
           "-rw-r-----\n792653481\n");
  }

  // Root may write anywhere, so it needs setpriv to act as another user.
  TEST_CASE("another user's file is written, whatever its folder allows" *
            doctest::skip(geteuid() == 0 && !has("setpriv"))) {
    const bool is_root = geteuid() == 0;
    const Sandbox box;
    box.run("chmod 755 .; cp \"$BUILT/bin/sudoku\" .; sudoku --generate 9 >in");
    const std::string answers = box.run("sudoku --batch in").out;
    const std::string sudoku =
        cat(is_root ? "setpriv --reuid 1 --regid 1 --clear-groups " : "",
            "./sudoku ");
    for (const char* mode : {"555", "1777", "777"}) {
      box.run(cat("mkdir d; cp in d/f; chmod 666 d/f; chmod ", mode, " d"));
      // Neither bad input, nor a batch that is its own output, may empty it.
      CHECK_EQ(box.run(cat("echo Title | ", sudoku, "--batch - -o d/f")).exit,
               2);
      CHECK_EQ(box.read("d/f"), box.read("in"));
      CHECK_EQ(box.run(sudoku + "--batch d/f -o d/f").exit, 2);
      CHECK_EQ(box.read("d/f"), box.read("in"));
      expect(box,
             cat("ls -ln d/f | cut -c1-22 >before; ", sudoku,
                 "--batch in -o d/f; ls -ln d/f | cut -c1-22 | cmp - before; "
                 "ls -A d; cat d/f; chmod 755 d; rm -r d"),
             "f\n" + answers);
    }
  }

  TEST_CASE("a stopped program leaves no partial file") {
    expect(
        "echo earlier >out; mkfifo in; TMPDIR=. sudoku --batch in -o out & "
        "exec 3>in; yes $(sudoku --generate 1) | sed 30000q >&3; "
        "kill $!; wait $!; echo $?; ls -A; cat out",
        "143\nin\nout\nearlier\n");
  }

  TEST_CASE("-o follows a link, and writes into a device or a pipe") {
    expect(
        cat("ln -s real link; ", kEasy, "-o link; test -L link && sed 1q real"),
        "792653481\n");
    expect(cat(kEasy, "-o /dev/stdout | sed 1q"), "792653481\n");
    for (const char* stream : {"/dev/stdout >>log", "/dev/stderr 2>>log"}) {
      expect(cat("echo old >log; ", kEasy, "-o ", stream, "; sed 2q log"),
             "old\n792653481\n");
    }
    expect(cat("mkfifo pipe; ", kEasy,
               "-o pipe & sed 1q pipe; wait; test -p pipe"),
           "792653481\n");
  }

  TEST_CASE("a file gets exactly the new text, whatever the two lengths") {
    const Sandbox box;
    common::Random random(1);
    for (const size_t size :
         {5, 0, 1, 2'500'000, 2'500'000, 1'200'000, 3'000'000, 70}) {
      std::string text(size, 0);
      for (size_t i = 0; i < size; i += 61) text[i] = 'a' + random.below(26);
      common::Output output(box.path("out"));
      const std::string before = box.read("out");
      for (size_t i = 0; i < size; i += 70'001)
        output.write(text.substr(i, 70'001));
      CHECK((box.read("out") == before));
      output.commit();
      CHECK((box.read("out") == text));
    }
  }

  TEST_CASE("a new file gets the rights that > would give it") {
    expect(cat("umask 027; ", kEasy, "-o out; ls -l out | cut -c1-10"),
           "-rw-r-----\n");
  }

  TEST_CASE(
      "an output file keeps its access list, and a new one gets its folder's" *
      doctest::skip(run("setfacl -m u:1:rw .").exit != 0)) {
    expect(cat("echo old >out; chmod 600 out; setfacl -m u:1:rw out; getfacl "
               "out >before; ",
               kEasy,
               "-o out; getfacl out | cmp - before; setfacl -d -m u:2:rw .; "
               ">shell; ",
               "getfacl -c shell >before; ", kEasy,
               "-o new; getfacl -c new | cmp - before"),
           "");
  }

  TEST_CASE("a file is written where chmod and chown are refused" *
            doctest::skip(run("strace true").exit != 0)) {
    expect(
        "tictactoe 1 >game; ASAN_OPTIONS=detect_leaks=0 strace -o log -e "
        "'inject=/chmod|chown:error=EPERM' "
        "tictactoe 42 >game; cmp game tictactoe.txt",
        "");
  }

  TEST_CASE("if the file cannot be finished, the text is kept and named" *
            doctest::skip(run("strace true").exit != 0)) {
    const Sandbox box;
    const std::string answer = box.run(kEasy).out;
    const auto with_fault = [&](const char* fault) {
      box.run("echo earlier >out; rm -f answer-*");
      return cat(
          "TMPDIR=. ASAN_OPTIONS=detect_leaks=0 strace -o log -P \"$PWD/out\" "
          "-e inject=write:",
          fault, ' ', kEasy, "-o out");
    };
    expect_error(box, with_fault("error=EIO"),
                 "; the file is incomplete; the finished text is in ./answer-");
    expect(box, "cat answer-*", answer);
    CHECK_EQ(box.run(with_fault("signal=TERM:when=1")).exit, 128 + SIGTERM);
    CHECK_EQ(box.read("out"), answer);
  }

  // Some mounted drives allow nothing else.
  TEST_CASE("a file is opened once, emptied, and written from start to end" *
            doctest::skip(run("strace true").exit != 0)) {
    expect(
        "echo earlier >out; yes $(sudoku --generate 1) | sed 30000q >in; "
        "ASAN_OPTIONS=detect_leaks=0 strace -f -o log -P out -P \"$PWD/out\" "
        "-e 'trace=/open|write|seek|trunc|close|rename' "
        "sudoku --batch in -o out 2>/dev/null; "
        "grep -oE '(open|write|seek|trunc|close|rename)[a-z0-9]*\\(|O_TRUNC' "
        "log "
        "| cut -c1-4 | uniq; grep -c . out",
        "open\nO_TR\nwrit\nclos\n30000\n");
  }

  TEST_CASE("a text that cannot be written is kept, even if TMPDIR is empty" *
            doctest::skip(run("unshare -rm mount -t tmpfs none .").exit != 0)) {
    expect(
        "mkdir small; sudoku --generate 200 >all; TMPDIR= unshare -rm sh -c '"
        "mount -t tmpfs -o size=8k none small; "
        "sudoku --generate 200 -o small/out 2>said; echo $?'; "
        "kept=$(sed 's/.*incomplete; the finished text is in //' said); "
        "cmp all \"$kept\" && rm \"$kept\" && dirname \"$kept\"",
        "2\n/tmp\n");
  }
}

}  // namespace tests::outputs
