// Copyright 2026 The ai-course-solvers contributors.
// What a person has decided stays, whatever is run afterwards.
#include <map>
#include <string>
#include <utility>

#include "common/random.h"
#include "tests/grade/grading.h"

namespace tests::grading {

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
    write(cat("in/", student, "_9_nim"),
          is_right ? "#!/bin/sh\necho '(4,2)'\n" : "#!/bin/sh\n");
  }
  std::string command(const std::string& options = "") const {
    return grade() + "nim --class in --problems 1 --gradebook g " + options;
  }
  std::string rows() const { return run("sed 1d g").out; }
};

TEST_SUITE("grade") {
  TEST_CASE("a whole run replaces only a gradebook that nobody has changed") {
    const SmallClass box;
    box.run(box.command("--points 80 --report r"));
    box.hand_in("ann_1", false);
    box.hand_in("bob_2", true);
    box.run(box.command("--report r"));
    CHECK_EQ(box.rows(), "bob,2,,80\n");

    box.run("echo ann,1,,15 >>g; echo late,4,,70 >>g; echo kept >>r/ann_1.txt");
    box.hand_in("bob_2", false);
    expect_error(box, box.command("--points 100"), "given with --points=80");
    const Result last = box.run(box.command("--zeros --report r"));
    CHECK_EQ(rows_of(last.out).size(), 1);
    CHECK(contains(last.err, "kept 3 rows"));
    expect(box, "tail -1 r/ann_1.txt", "kept\n");
    // The run that kept those rows has not made them its own.
    expect(box, box.command(), kHeader);
    CHECK_EQ(box.rows(), "bob,2,,80\nann,1,,15\nlate,4,,70\ncy,3,,0\n");
  }

  TEST_CASE("a curly quote in a name is no change by a person [long]") {
    const SmallClass box;
    box.hand_in("o’neil_4", true);
    box.run(box.command("--points 80"));
    box.run(box.command("--points 50"));
    CHECK_EQ(box.rows(), "ann,1,,50\no'neil,4,,50\n");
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

  TEST_CASE("no order of work loses a mark that a person gave [long]") {
    const Words names = {"ann", "bob", "cy"};
    common::Random random(1);
    for (int round = 0; round < 12; ++round) {
      const SmallClass box;
      box.run(box.command("--points 80"));
      std::map<int, std::string> decided;
      for (int step = 0; step < 12; ++step) {
        const int id = 1 + random.below(3);
        const std::string start = cat(names[id - 1], ',', id, ",,");
        const bool is_right = random.below(2) == 0;
        box.hand_in(cat(names[id - 1], '_', id), is_right);
        const int deed = random.below(4);
        if (deed == 0) {
          decided[id] = cat(start, 1 + step, '\n');
          box.run(cat("grep -v ,", id, ", g >h; printf '", decided[id],
                      "' | cat h - >g"));
        } else if (deed == 1) {
          // A regrade that changes nothing is no decision.
          const std::string before = box.rows();
          box.run(box.command(cat("--only ", id, step % 2 ? " --zeros" : "")));
          if (is_right) decided.erase(id);
          if (is_right && !contains(before, start + "80\n"))
            decided[id] = start + "80\n";
        } else {
          box.run(box.command(deed == 2 ? "--zeros" : ""));
        }
        for (const auto& [owner, row] : decided)
          CHECK(contains(box.rows(), row));
      }
    }
  }
}

}  // namespace tests::grading
