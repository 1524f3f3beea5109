// Copyright 2026 The ai-course-solvers contributors.
// Only sure marks reach the gradebook, and no other results are replaced.
#include <string>
#include <utility>

#include "tests/grade/grading.h"

namespace tests::grading {

std::string script(const std::string& command) {
  return "#!/bin/sh\n" + command + " \"$@\"\n";
}

TEST_SUITE("grade") {
  TEST_CASE("a handout has one column, and a page for each student") {
    const Sandbox box;
    box.run("mkdir in");
    for (const auto& [name, command] :
         {std::pair("ann_1_11_nim", "nim"),
          {"ann_1_12_puzzle8", "puzzle8"},
          {"bob_2_13_nim", "nim \"$@\" | tr , ' ' #"},
          {"bob_2_14_8_puzzle", "puzzle8"},
          {"cy_3_15_nim", "nim"}})
      box.write(cat("in/", name), script(command));
    const std::string arguments =
        "puzzle8,nim --class in --problems 4 --gradebook g.csv --points 10,5 "
        "--report r";
    expect_rows(box, arguments,
                {{"ann_1/puzzle8", "4", ""},
                 {"ann_1/nim", "4", ""},
                 {"bob_2/puzzle8", "4", ""},
                 {"bob_2/nim", "3", "problem 1"},
                 {"cy_3/puzzle8", "0", "no file for this assignment"},
                 {"cy_3/nim", "4", ""}});
    const std::string header = "Student,ID,Section,\"puzzle8,nim\"\n";
    CHECK_EQ(box.read("g.csv"), header + "ann,1,,15\nbob,2,,13.75\n");
    expect(
        box, "ls r; grep -e Mark -e == r/bob_2.txt",
        "ann_1.txt\nbob_2.txt\ncy_3.txt\nMark: 13.75 of 15 points in all\n"
        "== puzzle8 ==\nMark: 4 of 4 problems passed, which is 10 of 10 "
        "points\n"
        "== nim ==\nMark: 3 of 4 problems passed, which is 3.75 of 5 points\n");

    // --only keeps the other rows and pages, even if their files have changed.
    box.write("in/ann_1_11_nim", script("false"));
    box.write("in/bob_2_13_nim", script("nim"));
    const std::string anns_page = box.read("r/ann_1.txt");
    const Result held = box.run(grade() + arguments + " --only 2 --only 3");
    CHECK_EQ(rows_of(held.out).size(), 4);
    CHECK(contains(held.err, "held: cy_3 (puzzle8 0 of 4, nim 4 of 4)\n"));
    CHECK_EQ(box.read("g.csv"), header + "ann,1,,15\nbob,2,,15\n");
    box.run(grade() + arguments + " --only 3 --zeros");
    CHECK_EQ(box.read("g.csv"), header + "ann,1,,15\nbob,2,,15\ncy,3,,5\n");
    CHECK_EQ(box.read("r/ann_1.txt"), anns_page);
    CHECK(contains(box.run(grade() + arguments + " --only 1").err,
                   "nim 0 of 4), whose earlier row stays"));
    CHECK_EQ(box.read("g.csv"), header + "ann,1,,15\nbob,2,,15\ncy,3,,5\n");

    for (const auto& [other, cause] :
         {std::pair("nim --gradebook g.csv",
                    "g.csv: it is not a gradebook of nim"),
          {"nim --report r", "r/ann_1.txt: it is not a page on nim"},
          {"nim --only 7", "--only is '7'"},
          {"nim,nim", "listed twice"},
          {"nim,kenken --points 1,2,3", "--points has 3 numbers"}})
      expect_error(box, cat(grade(), other, " --class in"), cause);
    CHECK_EQ(box.read("g.csv"), header + "ann,1,,15\nbob,2,,15\ncy,3,,5\n");
  }

  TEST_CASE("--only keeps the points and the problems of the run before") {
    const Sandbox box;
    box.run("mkdir in; printf '1 2 4\\n3 3 1\\n' >list");
    box.write("in/ann_1_11_nim", script("false"));
    const std::string command = grade() + "nim --class in ";
    box.run(command + "--points 80 --from list --gradebook g --report r");
    box.write("in/ann_1_11_nim", script("nim"));
    const std::string row = cat(kHeader, "ann_1\t2\t2\t\n");
    for (const char* options :
         {"--gradebook g", "--report r",
          "--gradebook g --points 80.0 --seed 1 --timeout 20"})
      expect(box, cat(command, "--only 1 ", options), row);
    CHECK(contains(box.read("r/ann_1.txt"), "80 of 80 points"));
    for (const char* options : {"--points 100", "--problems 1", "--strict",
                                "--from /dev/stdin <<.\n1 2 5\n."})
      expect_error(box, cat(command, "--only 1 --gradebook g ", options),
                   "given with --points=80 --from=");
    CHECK_EQ(box.read("g"), "Student,ID,Section,nim\nann,1,,80\n");
  }

  TEST_CASE("half the problems or fewer, or a better file, means a hold") {
    const Sandbox box;
    // Of the first four problems, only the third is a lost position.
    const std::string loses_one = "nim \"$@\" --moves | grep win | cut -f1 #";
    box.write("ann_1_1_nim", script("echo '(4,2)' #"));
    box.write("bob_2_2_nim", script("test $1 = 2 || " + loses_one));
    box.write("cy_3_3_nim", script(loses_one));
    box.write("dee_4_4_nim", script(loses_one));
    box.write("dee_4_5_nim_helper", script("nim"));
    box.write("eve_5_6_nim", script("echo '(4,2)' #"));
    const std::string command =
        grade() + "nim --class . --problems 4 --gradebook g";
    expect(
        box,
        command +
            " 2>&1 | sed -n 's/.*held: //p; s/.*nim: \\(problem .\\).*/\\1/p'",
        "problem 1\nbob_2 (nim 2 of 4)\n"
        "problem 2\nann_1 (nim 1 of 4)\neve_5 (nim 1 of 4)\n"
        "problem 3\ndee_4 (nim 3 of 4 but another file does better)\n");
    expect(box, "sed 1d g", "cy,3,,75\n");
    expect(box, command + " --zeros >/dev/null; cut -d, -f4 g | xargs",
           "nim 75 25 50 75 25\n");
  }

  TEST_CASE("--only opens an older gradebook, and leaves no empty mark") {
    const Sandbox box;
    box.write("ann_1_11_nim", script("nim"));
    box.write("g.csv",
              "\uFEFFStudent,ID,Section,nim\r\nann,1,,\r\n\"o,b\",2,,7.5\r\n"
              "anon_3fGh2,,,10\r\ncy,3,,\r\n");
    const std::string command =
        grade() + "nim --class . --problems 1 --gradebook g.csv --only 1";
    expect_error(box, command, "give the --points");
    expect_error(box, grade() + "nim --class . --gradebook g.csv",
                 "give the --points");
    box.run(command + " --points 100");
    CHECK_EQ(box.read("g.csv"),
             "Student,ID,Section,nim\n\"o,b\",2,,7.5\nanon_3fGh2,,,10\nann,1,,"
             "100\n");
  }

  TEST_CASE("a name that splits in two ways gets a row, but no ID") {
    const Sandbox box;
    box.write("lab_1_501_9001_nim", script("nim"));
    box.write("team_1_502_9002_nim", script("echo '(4,2)' #"));
    box.write("team_2_LATE_503_9003_1_nim", script("nim"));
    const std::string arguments =
        "nim --class . --problems 2 --gradebook g --zeros";
    expect_rows(box, arguments,
                {{"lab_1_501", "2", ""},
                 {"team_1_502", "1", "problem 2"},
                 {"team_2_503", "2", ""}});
    CHECK_EQ(box.read("g"), "Student,ID,Section,nim\nteam_2,503,,100\n");
    CHECK(contains(box.run(grade() + arguments).err,
                   "is not known\ngrade:   held: lab_1_501 (nim 2 of 2)"));
  }
}

}  // namespace tests::grading
