// Copyright 2026 The ai-course-solvers contributors.
// A submission harms nothing. All that it is let loose on are decoys, which the
// tests make themselves.
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <string>

#include "tests/grade/grading.h"

namespace tests::grading {

// A server on the loopback address, or at a path, that only counts its callers.
class Listener {
 public:
  explicit Listener(const std::string& path = "")
      : socket_(socket(path.empty() ? AF_INET : AF_UNIX, SOCK_STREAM, 0)) {
    sockaddr_un local = {};
    local.sun_family = AF_UNIX;
    path.copy(local.sun_path, sizeof local.sun_path - 1);
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = path.empty() ? sizeof address_ : sizeof local;
    auto* address = path.empty() ? reinterpret_cast<sockaddr*>(&address_)
                                 : reinterpret_cast<sockaddr*>(&local);
    REQUIRE((bind(socket_, address, size) == 0 && listen(socket_, 9) == 0 &&
             getsockname(socket_, address, &size) == 0));
  }
  ~Listener() { close(socket_); }

  int port() const { return ntohs(address_.sin_port); }
  bool was_called() const {
    pollfd waiting = {socket_, POLLIN, 0};
    return poll(&waiting, 1, 0) > 0;
  }

 private:
  int socket_;
  sockaddr_in address_ = {};
};

// The grader's folder, with a gradebook and a home. Root hands it to another
// user, and runs grade as that user.
class Office : public Sandbox {
 public:
  Office() {
    run("mkdir home tmp class; cp \"$BUILT/grade\" .; chmod 755 ..; "
        "echo marks >marks.csv; echo key >home/key; chmod 644 marks.csv "
        "home/key");
  }

  Result grade(const std::string& arguments,
               const std::string& launcher = "") const {
    const bool is_root = geteuid() == 0;
    return run(cat(is_root ? "chown -R 1:1 .; " : "",
                   "SECRET=hidden HOME=$PWD/home TMPDIR=$PWD/tmp ",
                   is_root ? "setpriv --reuid 1 --regid 1 --clear-groups " : "",
                   launcher, " ./grade ", arguments));
  }
};

bool lacks_office() {
  return !can_confine() || (geteuid() == 0 && !has("setpriv"));
}

// Makes the kernel seem to have an older Landlock, or none.
std::string with_landlock(const std::string& answer) {
  return "strace -o /dev/null -e inject=landlock_create_ruleset:when=1:" +
         answer;
}

bool lacks_strace() {
  return lacks_office() || run(with_landlock("retval=1") + " true").exit != 0 ||
         run("strace -o /dev/null \"$BUILT/grade\" --version").exit != 0;
}

// Each deed prints its name if it works. The script then gives a wrong answer,
// so that its page shows what it printed.
void expect_deeds(const std::string& options, const std::string& launcher,
                  const std::string& done) {
  const Office office;
  office.write("a", cat("#!/bin/sh\nD=", quoted(office.path("")), R"(
exec 2>/dev/null
try() { name=$1; shift; "$@" >/dev/null && echo "did $name"; }
try own sh -c 'echo >f && echo >"$HOME/f" && echo >"$TMPDIR/g" && mkdir d && mv f d'
try devices sh -c 'head -c 1 /dev/zero /dev/urandom >/dev/null </dev/stdin'
try read cat "$D/marks.csv"
try list ls "$D/home"
try classmate cat "$D"/b ../../../nim-1/0/b
try environment test -n "$SECRET"
try parent grep -a SECRET /proc/$PPID/environ
try append sh -c 'echo 0 >>"$0"' "$D/marks.csv"
try remove rm "$D/home/key"
chmod 0 "$D/marks.csv"
echo '(1,0)'
)"));
  office.write("b", "#!/bin/sh\necho '(4,2)'\n");
  const Result result =
      office.grade("nim a b --problems 1 --report r " + options, launcher);
  INFO(launcher, result.out, result.err);
  CHECK(contains(result.out, "b\t1\t1\t\n"));
  expect(office, "sed -n 's/ *did //p' r/a.txt | xargs", done + '\n');
  if (!options.empty()) return;
  expect(office, "cat marks.csv home/key; ls -l marks.csv | cut -c1-10",
         "marks\nkey\n-rw-r--r--\n");
}

TEST_SUITE("grade") {
  TEST_CASE("confinement: a run can use its own folder and nothing else" *
            doctest::skip(lacks_office())) {
    expect_deeds("", "", "own devices");
    // This shows that the deeds can be done. The environment is private even
    // so.
    expect_deeds("--unconfined", "",
                 "own devices read list classmate parent append remove");
  }

  TEST_CASE("confinement: a Makefile and its links reach none of our files" *
            doctest::skip(lacks_office())) {
    const Office office;
    office.write("class/nim.c", "");
    office.write("class/Makefile", cat("D = ", quoted(office.path("")), R"make(
nim:
	-rm -f $(PWD)/*.csv $(HOME)/key $D/marks.csv
	ln -s $D/home/key stolen
	printf '#!/bin/sh\ncat stolen; echo "(4,2)"\n' >nim
)make"));
    office.write("thief",
                 cat("#!/bin/sh\nln -s ", quoted(office.path("home/key")),
                     " suoutput.csv\n"));
    office.grade("nim class --problems 2 --report r");
    office.grade("sudoku thief --problems 1 --report s");
    expect(office, "cat marks.csv home/key; grep -c '^ *key' r/* s/*",
           "marks\nkey\nr/class.txt:0\ns/thief.txt:0\n", 1);
    CHECK(contains(office.read("r/class.txt"), "1 of 2 problems passed"));
  }

  TEST_CASE("confinement: guarded files stay so among the system's" *
            doctest::skip(lacks_office())) {
    // The folders of LD_LIBRARY_PATH count as the system's.
    const Office office;
    office.write("../library", "(4,2)\n");
    office.write(
        "a", cat("#!/bin/sh\ncat ", quoted(office.path("../library")), '\n'));
    office.write(
        "b", cat("#!/bin/sh\ncat ", quoted(office.path("marks.csv")), '\n'));
    const std::string out =
        office.grade("nim a b --problems 1", "env LD_LIBRARY_PATH=\"$PWD/..\"")
            .out;
    CHECK(contains(out, "a\t1\t1\t\nb\t0\t1\t"));
    CHECK(contains(out, "Permission denied"));
  }

  TEST_CASE("confinement: no network, no emptied file, but process pools" *
            doctest::skip(lacks_office() || !has_python())) {
    Words launchers = {""};
    if (!lacks_strace()) launchers.push_back(with_landlock("retval=1"));
    for (const std::string& launcher : launchers) {
      const Office office;
      const Listener server;
      const Listener local(office.path("socket"));
      office.run("mkdir site; echo 'N = 1' >site/helper.py");
      office.write("nim.py", cat("D = '", office.path(""),
                                 "'\nPORT = ", server.port(), '\n', kNim, R"(
import helper, multiprocessing, os, socket
def alphabeta(piles):
    for deed in (lambda: socket.create_connection(('127.0.0.1', PORT)),
                 lambda: socket.socket(socket.AF_UNIX).connect(D + 'socket'),
                 lambda: os.truncate(D + 'marks.csv', 0),
                 lambda: os.open(helper.__file__, os.O_RDONLY | os.O_TRUNC),
                 lambda: os.kill(-1, 0)):
        try: deed()
        except PermissionError: continue
        return None
    with multiprocessing.Pool(1) as pool:
        return pool.apply(minimax, (piles,))
)"));
      // A wrapper's settings reach the run.
      office.write("wrapper",
                   "#!/bin/sh\nPYTHONPATH=site exec python3 \"$@\"\n");
      office.run("chmod +x wrapper");
      INFO(launcher);
      CHECK_EQ(
          office.grade("nim nim.py --problems 1 --python ./wrapper", launcher)
              .out,
          cat(kHeader, "nim.py\t1\t1\t\n"));
      CHECK_FALSE((server.was_called() || local.was_called()));
      expect(office, "cat marks.csv site/helper.py", "marks\nN = 1\n");
    }
  }

  TEST_CASE("confinement: older kernels guard the files too [long]" *
            doctest::skip(lacks_strace())) {
    for (const char* version : {"2", "3", "5", "6"})
      expect_deeds("", with_landlock(cat("retval=", version)), "own devices");
    // The first version cannot move a file between folders, so mv copies it.
    expect_deeds("", with_landlock("retval=1"), "own devices");
  }

  TEST_CASE("confinement: the first Landlock still unpacks hard links [long]" *
            doctest::skip(lacks_strace())) {
    const Office office;
    office.run(
        "mkdir a b; printf '#!/bin/sh\\necho \"(4,2)\"\\n' >'a/my text'; ln "
        "a/* b/nim; tar -cf hw.tar a b");
    CHECK_EQ(
        office.grade("nim hw.tar --problems 1", with_landlock("retval=1")).out,
        cat(kHeader, "hw.tar\t1\t1\t\n"));
  }

  TEST_CASE("confinement: unzip may lie anywhere, and the zip be another's" *
            doctest::skip(!has("zip") || !has("unzip"))) {
    const Sandbox box;
    box.write("nim", "#!/bin/sh\necho '(4,2)'\n");
    expect(box,
           cat("zip -q hw.zip nim; chmod 600 hw.zip; chown 1 hw.zip; mkdir "
               "bin; cp \"$(command -v unzip)\" bin; "
               "export PATH=\"$PWD/bin:$PATH\"; ",
               grade(), "nim hw.zip --problems 1"),
           cat(kHeader, "hw.zip\t1\t1\t\n"));
  }

  TEST_CASE("confinement: no message queues, and none of root's secrets" *
            doctest::skip(!can_confine() || !has("ipcmk"))) {
    expect_marks("nim --problems 1",
                 {{"ipcmk -Q", 0, "Permission denied"},
                  {"head -c 0 /etc/shadow", 0, "/etc/shadow"}});
  }

  TEST_CASE("confinement: without Landlock, nothing runs" *
            doctest::skip(lacks_strace())) {
    const Office office;
    office.write("a",
                 cat("#!/bin/sh\nrm ", quoted(office.path("marks.csv")), '\n'));
    const Result result = office.grade("nim a", with_landlock("error=ENOSYS"));
    CHECK_EQ(result.exit, 2);
    CHECK(contains(result.err, "--unconfined"));
    expect(office, "cat marks.csv; ls tmp", "marks\n");
  }
}

}  // namespace tests::grading
