// Copyright 2026 The ai-course-solvers contributors.
// What a person has decided stays, whatever is run afterwards.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "common/random.h"
#include "tests/grade/grading.h"

namespace tests::grading {

const char* program(bool is_right) {
  return is_right ? "#!/bin/sh\necho '(4,2)'\n" : "#!/bin/sh\n";
}

// Ann's program is right, and those of Bob and Cy are held.
class SmallClass : public Sandbox {
 public:
  SmallClass() {
    run("mkdir in");
    hand_in("ann_1", true);
    hand_in("bob_2", false);
    hand_in("cy_3", false);
  }

  void hand_in(const std::string& student, bool is_right) const {
    write(cat("in/", student, "_9_nim"), program(is_right));
  }
  std::string command(const std::string& options = "") const {
    return grade() + "nim --class in --problems 1 --gradebook g " + options;
  }
  std::string rows() const { return run("sed 1d g").out; }
};

TEST_SUITE("grade") {
  TEST_CASE("a run adds rows, and names the uploads that it has not graded") {
    const SmallClass box;
    box.run(box.command("--points 80 --report r"));
    box.hand_in("ann_1", false);
    box.hand_in("bob_2", true);
    const Result second = box.run(box.command("--report r"));
    CHECK_EQ(box.rows(), "ann,1,,80\nbob,2,,80\n");
    CHECK(contains(second.err, "kept 1 row"));
    CHECK(contains(second.err,
                   "ann_1 has a row, but these files have never been graded; "
                   "to grade them, add --only 1\n"));
    expect_error(box, box.command("--points 100"), "given with --points=80");

    CHECK(contains(box.run(box.command("--only ann_1")).err,
                   "earlier row stays"));
    CHECK_FALSE(
        contains(box.run(box.command("--zeros")).err, "never been graded"));
    CHECK_EQ(box.rows(), "ann,1,,80\nbob,2,,80\ncy,3,,0\n");
  }

  TEST_CASE("a row that may be mistyped is named, and --zeros waits for it") {
    const SmallClass box;
    box.run(box.command("--points 80; printf 'bob,20,,15\\ncy,3,,800\\n' >>g"));
    const std::string told = box.run(box.command()).err;
    CHECK(contains(told, "no download on record has the ID 20;"));
    CHECK(contains(told, "the row cy,3,,800 gives more than the 80 points"));
    CHECK_FALSE(contains(told, "ann,1"));
    expect_error(box, box.command("--zeros"),
                 "no download on record has the ID 20;");
    CHECK_EQ(box.rows(), "ann,1,,80\nbob,20,,15\ncy,3,,800\n");
  }

  TEST_CASE("a page that a person has changed stays") {
    const SmallClass box;
    box.run(box.command("--report r; echo See me. >r/bob_2.txt"));
    CHECK(contains(box.run(box.command("--zeros --report r")).err,
                   "kept r/bob_2.txt, which a person may have changed"));
    CHECK_EQ(box.read("r/bob_2.txt"), "See me.\n");
    CHECK(contains(box.read("r/cy_3.txt"), "0 of 100 points"));
  }

  TEST_CASE("either number of a name that splits in two ways is known [long]") {
    const SmallClass box;
    box.write("in/dee_4_9_8_nim", "#!/bin/sh\n");
    box.run(box.command("; echo dee,4,,15 >>g"));
    box.run(box.command("--zeros"));
    CHECK_EQ(box.rows(), "ann,1,,100\ndee,4,,15\nbob,2,,0\ncy,3,,0\n");
  }

  TEST_CASE("--zeros keeps the problems, even if everyone was held [long]") {
    const SmallClass box;
    const std::string command = grade() + "nim --class in --gradebook g ";
    box.run(command + "--problems 2");
    box.run(command + "--zeros");
    CHECK_EQ(box.rows(), "ann,1,,50\nbob,2,,0\ncy,3,,0\n");
  }

  TEST_CASE("a column of comments is refused, with what to do [long]") {
    const SmallClass box;
    for (const char* saved : {"Student,ID,Section,nim,Notes\nann,1,,80,\n",
                              "Student,ID,Section,nim,\nann,1,,80,good\n"}) {
      box.write("g", saved);
      expect_error(box, box.command("--points 80"), "delete that column");
      CHECK_EQ(box.read("g"), saved);
    }
  }

  TEST_CASE("a gradebook that cannot be written loses no row [long]" *
            doctest::skip(run("strace true").exit != 0)) {
    const SmallClass box;
    box.run(box.command("; echo bob,2,,15 >>g"));
    const std::string before = box.read("g");
    const Result failed = box.run(
        "ASAN_OPTIONS=detect_leaks=0 strace -f -o log -P \"$PWD/g\" -e "
        "inject=write:error=ENOSPC sh -c " +
        quoted(box.command("--zeros --unconfined")));
    CHECK_EQ(failed.exit, 2);
    CHECK(contains(failed.err, "its earlier rows are in g.before"));
    expect_error(box, box.command(), "put back the rows that are in g.before");
    CHECK_EQ(box.read("g.before"), before);
    box.run("mv g.before g; " + box.command("--zeros"));
    expect(box, "cat g*", before + "cy,3,,0\n");
  }

  TEST_CASE("a spreadsheet may have saved the gradebook [long]") {
    const SmallClass box;
    box.run(box.command("--points 80"));
    const std::string rows = "\"Bob \"\"B\"\", Jr\",2,,12.5\nann,1,,80\n";
    for (const char* saved :
         {"\uFEFFStudent,ID,Section,nim\r\n\"Bob \"\"B\"\", "
          "Jr\",2,,12.5\r\nann,1,,80",
          "Student;ID;Section;nim;\r\"Bob \"\"B\"\", "
          "Jr\";2;;12,5;\r;;;;\rann;1;;80;\r",
          "\n\"Student\",\"ID\",\"Section\",\"nim\"\n\"Bob \"\"B\"\", Jr\", "
          "2,\"\",\"12,5\"\n\nann,1,,80\ncy,3,,\n",
          "Student\tID\tSection\tnim\n\"Bob \"\"B\"\", "
          "Jr\"\t2\t\t12.5\nann\t1\t\t80\n"}) {
      box.write("g", saved);
      box.run(box.command("--zeros"));
      CHECK_EQ(box.read("g"),
               cat("Student,ID,Section,nim\n", rows, "cy,3,,0\n"));
    }
    for (const char* typed :
         {"bob,2,15", "bob,2,15,", "bob,2,,12,5", "bob_2,,,15", "bob;2;;15",
          "bob,2,,later", "bob,2,,\"1,234\"", "Ann Lee,1,,75"}) {
      const std::string text =
          cat("Student,ID,Section,nim\nann,1,,80\n", typed);
      box.write("g", text);
      expect_error(box, box.command("--zeros"), "g:3: ");
      CHECK_EQ(box.read("g"), text);
    }
  }

  TEST_CASE("a gradebook that is removed takes its points with it [long]") {
    const SmallClass box;
    box.run(box.command("--points 80; rm g"));
    box.run(box.command("--only 1 --points 50"));
    box.hand_in("bob_2", true);
    box.run(box.command());
    CHECK_EQ(box.rows(), "ann,1,,50\nbob,2,,50\n");
  }

  TEST_CASE("the gradebook's record comes before that of the pages [long]") {
    const SmallClass box;
    box.run(box.command("--points 80 --report r; echo bob,2,,15 >>g"));
    box.run(grade() + "nim --class in --problems 2 --strict --report r");
    box.hand_in("cy_3", true);
    box.run(box.command("--report r"));
    CHECK_EQ(box.rows(), "ann,1,,80\nbob,2,,15\ncy,3,,80\n");
  }

  TEST_CASE("a row that is typed during a run stays [long]") {
    const SmallClass box;
    box.run(box.command("--report r"));
    // This submission stands in for the person.
    box.write("in/bob_2_9_nim",
              cat("#!/bin/sh\necho bob,2,,15 >>", quoted(box.path("g")), '\n'));
    box.run("echo kept >>r/ann_1.txt");
    box.run(box.command("--zeros --unconfined --report r"));
    CHECK_EQ(box.rows(), "ann,1,,100\nbob,2,,15\ncy,3,,0\n");
    expect(box, "tail -1 r/ann_1.txt", "kept\n");
  }

  TEST_CASE("a held mark replaces no row, even with --zeros [long]") {
    const SmallClass box;
    box.run(box.command("; echo bob,2,,15 >>g"));
    const Result result = box.run(box.command("--only 2 --only 3 --zeros"));
    CHECK(contains(result.err, "bob_2 (nim 0 of 1), whose earlier row stays"));
    CHECK_EQ(box.rows(), "ann,1,,100\nbob,2,,15\ncy,3,,0\n");
  }

  TEST_CASE("the records of version 5 still open [long]") {
    const Sandbox box;
    box.write("ann_1_1_sudoku", "#!/bin/sh\nsudoku\n");
    box.write("g", "Student,ID,Section,sudoku\nbob,2,,12\n");
    // That version wrote this, and set two other grids.
    box.write(".g.settings", "17596813347782310959\n--points=40\n");
    const std::string command = grade() + "sudoku --class . --gradebook g ";
    expect_error(box, command + "--only 1 --seed 2", "given with --points=40");
    CHECK(contains(box.run(command + "--only 1").err, "problems have changed"));
    box.run(command);
    expect(box, "sed 1d g", "bob,2,,12\nann,1,,40\n");
  }

  TEST_CASE("the records of version 6 still open [long]") {
    const SmallClass box;
    box.run(box.command("--points 80"));
    // That version had no lines for students, but the gradebook's fingerprint.
    box.run(
        "sed '1s/$/ 12345/; /^[0-9]*\t/d' .g.settings >old; mv old "
        ".g.settings");
    const std::string told = box.run(box.command("--zeros")).err;
    CHECK(contains(told, "no record says which files were graded for 1 row"));
    CHECK_EQ(box.rows(), "ann,1,,80\nbob,2,,0\ncy,3,,0\n");
    box.hand_in("ann_1", false);
    CHECK(contains(box.run(box.command()).err, "add --only 1"));
  }

  TEST_CASE("in a week of runs, only typing and --only change a row [long]") {
    common::Random random(1);
    for (int week = 0; week < 15; ++week) {
      const Sandbox box;
      // Whether each student's program in each of three downloads is right.
      std::array<std::map<int, bool>, 3> downloads;
      for (int i = 0; i < 3; ++i) {
        box.run(cat("mkdir in", i));
        for (int n = 0; n < 3; ++n)
          downloads[i][1 + random.below(5)] = random.below(2) == 0;
        for (const auto& [id, is_right] : downloads[i])
          box.write(cat("in", i, "/s_", id, "_9_nim"), program(is_right));
      }
      std::map<int, int> marks;  // what the gradebook must hold
      std::set<int> seen;
      std::set<std::pair<int, bool>> graded;
      for (int step = 0; step < 14; ++step) {
        const int id = 1 + random.below(5);
        if (step > 0 && random.below(4) == 0) {
          marks[id] = step;
          box.run(cat("grep -v ,", id, ", g >h; echo s,", id, ",,", step,
                      " | cat h - >g"));
          continue;
        }
        const int which = random.below(3);
        const std::map<int, bool>& download = downloads[which];
        const bool has_only = download.count(id) > 0 && random.below(2) == 0;
        const bool has_zeros = random.below(3) == 0;
        const Result result = box.run(cat(
            grade(), "nim --gradebook g --class in", which,
            step == 0 || marks.empty() ? " --points 80 --problems 1" : "",
            has_only ? cat(" --only ", id) : "", has_zeros ? " --zeros" : ""));
        INFO(week, " ", step, "\n", result.err);
        const bool is_refused =
            has_zeros && std::any_of(marks.begin(), marks.end(), [&](auto row) {
              return seen.count(row.first) + download.count(row.first) == 0;
            });
        REQUIRE_EQ(result.exit == 2, is_refused);
        for (const auto& [student, is_right] : download) {
          if (is_refused) break;
          const bool has_row = marks.count(student) > 0;
          const bool is_run = has_only ? student == id : !has_row;
          seen.insert(student);
          if (is_run) graded.emplace(student, is_right);
          CHECK_EQ(contains(result.err, cat("add --only ", student)),
                   has_row && graded.count({student, is_right}) == 0);
          if (is_run && (is_right || (has_zeros && !has_row)))
            marks[student] = is_right ? 80 : 0;
        }
        std::string rows;
        for (const auto& [student, mark] : marks)
          rows += cat("s,", student, ",,", mark, '\n');
        expect(box, "sed 1d g | sort", rows);
      }
    }
  }
}

}  // namespace tests::grading
