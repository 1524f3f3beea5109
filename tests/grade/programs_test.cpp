// Copyright 2026 The ai-course-solvers contributors.
// Submissions that are run as programs, and the limits on their runs.
#include <string>
#include <utility>

#include "tests/grade/grading.h"

namespace tests::grading {

void expect_ours_pass(const std::string& options) {
  for (const std::string assignment :
       {"tictactoe", "nim", "puzzle8", "kenken", "sudoku",
        "sudoku-grid --needs search"}) {
    const std::string name = assignment.substr(0, assignment.find('-'));
    const Result result = run(
        cat("ln -s \"$BUILT/bin/", name, "\" full; ln -s \"$BUILT/homework/",
            name, "\" =short; ", grade(), assignment, " --strict full =short ",
            options, " | cut -f1,4"));
    INFO(assignment, result.err);
    CHECK_EQ(result.out, "submission\tfirst fault\nfull\t\n./=short\t\n");
  }
}

TEST_SUITE("grade") {
  TEST_CASE("our programs get full marks") { expect_ours_pass("--problems 5"); }

  TEST_CASE("our programs get full marks on further problems [long]") {
    expect_ours_pass("");
    expect_ours_pass("--problems 45 --seed 7");
  }

  TEST_CASE("each way to go wrong has its cause, and the grading goes on") {
    expect_marks(
        "nim --problems 1 --timeout 0.6 --jobs 6",
        {{"sleep 60", 0, "timed out: it slept or waited for 0.6 s"},
         {"sleep 60 & nim \"$@\"", 0, "left a child"},
         {"(while :; do :; done); true", 0, "over 0.6 s of CPU time"},
         {"kill -KILL $$", 0, "problem 1: crashed with signal 9"},
         {"nim \"$@\"; echo broken >&2; exit 3", 0, "exit code 3: broken"},
         {"dd if=/dev/zero bs=1048576 count=2", 0, "too much output"},
         {"read piles; nim $piles", 0, "exit code 2"},
         {"true", 0, "no output"},
         {"python9 nim.py", -1,
          "not graded: it needs a program that is missing"},
         {"echo '(1,0)'", 0, "wrong: the move (1,0)"},
         {"printf '=1\\t\\033\\n'", 0, "unreadable"}});
    const Sandbox box;
    box.write("plain", "text\n");
    box.write("foreign", "#!/no/such/ruby\n");
    expect_rows(box, "nim missing plain foreign",
                {{"missing", "0", "cannot run it: No such file"},
                 {"plain", "0", "cannot run it: expected an executable"},
                 {"foreign", "", "not graded: /no/such/ruby is missing"}});
  }

  TEST_CASE("harmless habits of a program cost nothing") {
    expect_marks("nim --problems 2",
                 {{"echo 'Press Enter'; read key; nim \"$@\"; read key", 2},
                  {"nim \"$@\"; exit 1", 2},
                  {"sleep 0.1 & nim \"$@\"", 2},
                  {"mkdir \"$0.d\" && chmod 0 \"$0.d\" && nim \"$@\"", 2}});
    const Sandbox box;
    box.write("windows", "#!/bin/sh\r\nnim \"$@\"\r\n");
    box.write("wrapper",
              "#!/bin/sh\nsh \"$(dirname \"$0\")/real.sh\" \"$@\"\n");
    box.write("real.sh", "nim \"$@\"\n");
    expect_rows(box, "nim windows wrapper --problems 2",
                {{"windows", "2", ""}, {"wrapper", "2", ""}});
    expect_marks(
        "sudoku-grid --problems 2",
        {{"sudoku \"${1:?which file?}\"", 2},
         {"sudoku - >answer || { cat answer >&2; exit 255; }; cat answer", 2}});
  }

  TEST_CASE("prompts are told from answers") {
    const std::string rows =
        "for i in 1 2 3 4 5 6 7 8 9; do printf \"Row $i (1-9) \"; read -r row; "
        "echo \"$row\" >>f; done; ";
    expect_marks("sudoku-grid --problems 2",
                 {{rows + "sudoku f", 2},
                  {rows + "sudoku f | tr 12 21", 0, "problem 1"}});
    const std::string cages =
        "printf 'Cages, such as [[(3,+),0,1]]: '; kenken || ";
    expect_marks(
        "kenken --problems 5",
        {{cages + "{ test $? = 1 || echo -1; }", 5},
         {"kenken; echo None", 0, "problem 1: wrong"},
         {cages + "{ test $? = 1 || echo [2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]; }",
          4, "it answered"}});
  }

  TEST_CASE("any right answer passes, and no wrong one") {
    expect_marks("nim --problems 4",
                 {{"nim \"$@\" --moves | sort -k2 | tail -1 | cut -f1", 4},
                  {"nim \"$@\" --moves | grep win | cut -f1", 3,
                   "problem 3: it gave no output"}});
    expect_marks("puzzle8 --problems 5",
                 {{"puzzle8 $1 $2", 4, "the heuristic is unknown"},
                  {"exit 2", 0, "problem 1: exit code 2"},
                  {"echo None", 0, "problem 1: wrong"}});
    expect_marks("kenken --problems 5",
                 {{"kenken || echo None", 5},
                  {"kenken || { test $? = 1 || echo 'Invalid puzzle'; }", 5},
                  {"kenken || { test $? = 1 || kill -ABRT $$; }", 5},
                  {"kenken || { test $? = 1 || kill -SEGV $$; }", 4, "signal"},
                  {"kenken || echo '[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]'", 3,
                   "problem 3"}});
    expect_marks("sudoku --problems 2",
                 {{"sudoku suinput.csv --form line -o suoutput.csv", 1,
                   "problem 1: wrong: format: "},
                  {"sudoku suinput.csv", 0, "it wrote no suoutput.csv"}});
    expect_marks("sudoku --strict --problems 2",
                 {{"sudoku --form grid", 0, "format: "}});
  }

  TEST_CASE("a wrong form costs the first problem, and no other") {
    expect_marks("kenken --problems 5",
                 {{"kenken | tr , ' '", 4, "problem 1: wrong: format: "}});
  }

  TEST_CASE("a seed must repeat its game, and --rand fixes X's draws") {
    const Sandbox box;
    box.write("python", "#!/bin/sh\ntictactoe $1 --rand python\n");
    box.write("fixed", "#!/bin/sh\ntictactoe 7 --rand musl\n");
    box.write("restless", cat("#!/bin/sh\nif mkdir ", quoted(box.path("seen")),
                              "$1; then tictactoe 1; else tictactoe 2; fi\n"));
    expect_rows(box,
                "tictactoe python fixed restless --problems 5 --unconfined",
                {{"python", "5", ""},
                 {"fixed", "1", "every seed gives the same game"},
                 {"restless", "0", "two different games"}});
    expect_rows(box, "tictactoe python --problems 1 --rand glibc",
                {{"python", "0", "wrong: seed: move 1"}});
    expect_rows(box, "tictactoe fixed --problems 1 --rand any",
                {{"fixed", "0", "wrong: seed: "}});
  }

  TEST_CASE("--rand accepts the library that it names, or any [long]") {
    for (const char* library : {"macos", "any"}) {
      expect_marks(cat("tictactoe --rand ", library),
                   {{"tictactoe $1 --rand macos", 20}});
    }
  }

  TEST_CASE("--from sets the problems that --generate prints") {
    const Sandbox box;
    for (const auto& [assignment, lines] :
         {std::pair("puzzle8", "puzzle8 --generate 2 --depth 9"),
          {"kenken", "kenken --generate 2 --size 4"},
          {"sudoku", "sudoku --generate 2"},
          {"nim",
           "printf '# mine\\r\\n1 2 9\\r\\n\\r\\n(0,0,1)\\t(1,2)\\twin'"}}) {
      expect(box,
             cat(lines, " >f; ", grade(), assignment, " \"$BUILT/bin/",
                 assignment, "\" --from f | cut -f2,3"),
             "passed\ttotal\n2\t2\n");
    }
    expect_error(box,
                 cat("printf '1 2 3\\n1 2\\n' >f; ", grade(), "nim s --from f"),
                 "f:2: expected three piles");
    expect_error(box, cat(": >f; ", grade(), "nim s --from f"), "no problem");
  }

  TEST_CASE("bad usage is refused") {
    for (const auto& [arguments, cause] :
         {std::pair("chess s", "'chess'"),
          {"nim", "either submissions or --class"},
          {"nim s --class .", "either submissions or --class"},
          {"nim s --timeout 0", "--timeout"},
          {"nim s --rand any", "--rand is for tictactoe"},
          {"nim s --gradebook f", "--gradebook needs --class"},
          {"nim s --starter nowhere", "nowhere: --starter expects a folder"},
          {"nim --class nothing.zip", "nothing.zip: no such file"},
          {"nim --class .", "no file has a name from Canvas"}})
      expect_error(cat(grade(), arguments), cause);
  }

  TEST_CASE("nothing is left running or on disk, after an interrupt too") {
    const Sandbox box;
    // The child leaves the process group where it can.
    box.write(
        "s",
        cat("#!/bin/sh\n$(command -v setsid) sh -c 'echo $$ >>\"$0\"; ",
            "exec sleep 60' ", quoted(box.path("pids")), " &\nsleep 60\n"));
    const std::string after =
        "for p in $(cat pids); do kill -0 $p 2>/dev/null && echo alive; "
        "done; ls tmp; rm pids";
    expect(
        box,
        cat(grade(),
            "nim s --unconfined --problems 1 --timeout 0.2 | cut -f2; ", after),
        "passed\n0\n");
    for (const auto& [signal, code] :
         {std::pair("INT", "130\n"), {"TERM", "143\n"}}) {
      expect(box,
             cat(grade(),
                 "nim s --unconfined & until test -s pids; do sleep 0.05; "
                 "done; kill -",
                 signal, " $!; wait $!; echo $?; ", after),
             code);
    }
  }

  TEST_CASE("a member that fields() leaves out does not compile [long]") {
    const Sandbox box;
    const auto compile = [&](const char* listed) {
      box.write("a.cpp",
                cat("#include \"tests/tools/grade/system/parcel.h\"\n",
                    "struct S { auto fields() { return std::tie(", listed,
                    "); }\n", "bool a; bool b; std::string c; };\n",
                    "void f(S* s) { grade::Parcel().carry(s); }\n"));
      return box.run("c++ -std=c++17 -fsyntax-only -I\"$ROOT\" a.cpp");
    };
    CHECK_EQ(compile("a, b, c").exit, 0);
    CHECK(contains(compile("a, c").err, "must list every member"));
  }

  TEST_CASE("a flood of output is stopped [long]") {
    expect_marks("nim --problems 1", {{"yes", 0, "too much output"},
                                      {"exec yes >&2", 0, "too much output"},
                                      {"exec yes >log", 0, "too much output"}});
  }
}

}  // namespace tests::grading
