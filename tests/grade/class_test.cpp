// Copyright 2026 The ai-course-solvers contributors.
// Archives, builds, Canvas's download, the gradebook and the reports.
#include <string>
#include <vector>

#include "tests/grade/grading.h"

namespace tests::grading {

constexpr char kRightScript[] = "#!/bin/sh\nnim \"$@\"\n";
constexpr char kLazyScript[] = "#!/bin/sh\necho '(4,2)'\n";

TEST_SUITE("grade") {
  TEST_CASE(
      "Canvas's download gives a row, a mark and a page for each student") {
    const Sandbox box;
    expect(box, "mkdir -p in/submissions in/__MACOSX", "");
    for (const auto& [name, text] :
         {std::pair("submissions/doejane_LATE_101_9001_nim-2", kLazyScript),
          {"submissions/doejane_LATE_101_9002_kenken", kRightScript},
          {"submissions/doejane_LATE_101_9003_PartI.pdf", "%PDF"},
          {"__MACOSX/._doejane_LATE_101_9001_nim-2", "junk"},
          {"de_la_o_102_1000_nim-1", kRightScript},
          {"müller_103_9004_answers.pdf", "%PDF"},
          {"=1,2_104_text.html", "<p>"},
          {"LATE_anon_3fGh2_9005_my_nim_7", kRightScript},
          {"roe_105_9006_nim", "#!/no/such/shell\n"},
          {"notes.txt", ""}})
      box.write(cat("in/", name), text);
    expect_rows(
        box,
        "nim --class in --problems 3 --gradebook g.csv --points 10 --report r",
        {{"./=1,2_104", "0", "expected nim.py or nim.cpp"},
         {"anon_3fGh2", "3", ""},
         {"de_la_o_102", "3", ""},
         {"doejane_101", "1", "problem 2: wrong"},
         {"müller_103", "0", "nim.cpp, but found only answers.pdf"},
         {"roe_105", "", "not graded: "}});
    CHECK_EQ(box.read("g.csv"),
             "Student,ID,Section,nim\nanon_3fGh2,,,10\nde_la_o,102,,10\n");
    box.run(grade() + "nim --class in --problems 1 --gradebook z.csv --zeros");
    CHECK_EQ(box.read("z.csv"),
             "Student,ID,Section,nim\n\"'=1,2\",104,,0\nanon_3fGh2,,,100\n"
             "de_la_o,102,,100\ndoejane,101,,100\nmüller,103,,0\n");
    const std::string page = box.read("r/doejane_101.txt");
    CHECK(contains(page,
                   "Mark: a person gives it, after looking at the results "
                   "below\nResult: 1 of 3 problems passed\n"
                   "Handed in: late"));
    CHECK(contains(page,
                   "   1 passed: the handout's example\n   2 FAILED: an ending "
                   "with one large pile (see below)\n"
                   "   3 FAILED: a lost position\n       the move takes 4 from "
                   "pile 2, which has only 3\n\nProblem "
                   "2\n  What was run:\n    ./nim "));
    CHECK(contains(page,
                   "  What came back:\n    (4,2)\n  Why that is wrong:\n    "
                   "the move takes 4 from pile 2, which has only"));
    CHECK_FALSE(contains(page, "Problem 3"));
    CHECK(contains(box.read("r/de_la_o_102.txt"),
                   "which is 10 of 10 points\nHanded in: on time"));
    const std::string told =
        box.run(grade() + "nim --class in --problems 3").err;
    CHECK(contains(told, "notes.txt is left out"));
    CHECK(contains(told,
                   "grade: 2 of 6 students got full marks\ngrade: nim: 1 "
                   "student failed on a lost position\n"));
  }

  TEST_CASE("a student's main file is found among the others [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    const std::string game = solution("tictactoe");
    for (const auto& [name, text] :
         {std::pair<const char*, std::string>("a_1_1_hw2.py", game),
          {"a_1_2_sudoku.py", "import helper"},
          {"a_1_3_helper.py", "from random import seed"},
          {"b_2_4_sudoku.py", "import helper"},
          {"b_2_5_helper.py", "from random import seed"},
          {"c_3_6_main.py", "import tictactoe\ntictactoe.play()"},
          {"c_3_7_tictactoe.py", game.substr(0, game.rfind("play()"))},
          {"d_4_8_Tic-Tac-Toe (1).PY", game},
          {"d_4_9_test_tictactoe.py", "assert 0"},
          {"e_5_10_tictactoe.py", "print('To do')"},
          {"e_5_11_helper.py", "import tictactoe\n" + game}})
      box.write(name, text);
    expect_rows(box, "tictactoe --class . --problems 1",
                {{"a_1", "1", ""},
                 {"b_2", "0", "expected tictactoe.py"},
                 {"c_3", "1", ""},
                 {"d_4", "1", ""},
                 {"e_5", "0", "problem 1"}});
  }

  TEST_CASE("the file that the handout names counts, and else the best") {
    const Sandbox box;
    const char* foreign = "#!/no/such/shell\n";
    for (const auto& [name, text] : {std::pair("a_1_1_nim", kLazyScript),
                                     {"a_1_2_nim_final", kRightScript},
                                     {"b_2_3_nim1", kLazyScript},
                                     {"b_2_4_nim2", kRightScript},
                                     {"c_3_5_nim1", kLazyScript},
                                     {"c_3_6_nim2", foreign},
                                     {"d_4_7_nim", kRightScript},
                                     {"d_4_8_nim-1", foreign},
                                     {"e_5_9_nim", kRightScript},
                                     {"e_5_10_nim", kLazyScript}})
      box.write(name, text);
    expect_rows(box, "nim --class . --problems 2 --report r",
                {{"a_1", "1", "problem 2"},
                 {"b_2", "2", ""},
                 {"c_3", "", "not graded"},
                 {"d_4", "2", ""},
                 {"e_5", "1", "problem 2"}});
    expect(box, "grep -h -e ^File -e ^Also -e ^Not r/[abde]* | cut -d' ' -f1-6",
           "File graded: nim\nAlso run: nim_final (2 of 2)\n"
           "File graded: nim2\nAlso run: nim1 (1 of 2)\n"
           "File graded: nim\nNot run: nim-1 (we stop at\n"
           "File graded: nim\nAlso run: earlier-nim (2 of 2)\n");
  }

  TEST_CASE("of two versions of a helper, neither is guessed [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    const std::string program = cat("# nim.py, log.txt\nimport helper\n", kNim);
    for (const auto& [name, text] :
         {std::pair<const char*, std::string>("a_1_1_nim.py", program),
          {"a_1_2_helper.py", "N = 1\n"},
          {"a_1_3_helper-1.py", "N = 2\n"},
          {"b_2_4_nim.py", program},
          {"b_2_5_helper.py", "N = 1\n"},
          {"b_2_6_helper-1.py", "N = 1\n"},
          {"b_2_13_log.txt", "first\n"},
          {"b_2_14_log-1.txt", "second\n"},
          {"c_3_7_nim.py", program},
          {"c_3_8_nim-1.py", program + "N = 2\n"},
          {"c_3_9_helper-1.py", "N = 1\n"},
          {"d_4_10_nim.cpp", "#include \"move.h\"\nint main() {}\n"},
          {"d_4_11_move-1.h", "int one;\n"},
          {"d_4_12_move-2.h", "int two;\n"}})
      box.write(name, text);
    expect_rows(
        box, "nim --class . --problems 1 --gradebook g --zeros",
        {{"a_1", "", "nim.py uses helper.py, and helper-1.py is another"},
         {"b_2", "1", ""},
         {"c_3", "1", ""},
         {"d_4", "", "not graded: nim.cpp uses move.h"}});
    expect(box, "sed 1d g", "b,2,,100\nc,3,,100\n");
  }

  TEST_CASE("a page shows each kind of fault, and takes none for another") {
    const Sandbox box;
    box.write("ann",
              "#!/bin/sh\ncase $1 in 1,4,2,3,0,*) echo '[1, 0, 1, 0]';;"
              " *) echo '[9]';; esac\n");
    box.run(grade() + "puzzle8 ann --problems 3 --report r");
    const std::string page = box.read("r/ann.txt");
    INFO(page);
    // Outside a class, nobody is held.
    CHECK(contains(page, "Mark: 0 of 3 problems passed\n"));
    CHECK(contains(page, "wrong:\n    the path reaches the goal in 4 moves"));
    CHECK(contains(page,
                   "wrong:\n    move 1: the blank is in cell 6 and cannot"));
    CHECK(
        contains(page, "cityblock\n       move 1: the blank is in cell 2 and"));
  }

  TEST_CASE("a page gives one fault once, however often it comes") {
    const Sandbox box;
    box.write("ann", "#!/bin/sh\necho Trouble >&2; exit 3\n");
    box.run(grade() + "nim ann --problems 5 --report r");
    expect(box,
           "grep -c 'exit code 3' r/ann.txt; grep -c 'same message as problem "
           "1' r/ann.txt",
           "1\n4\n");
  }

  TEST_CASE("in sudoku-grid, a program that passes nothing means a hold") {
    const Sandbox box;
    const char* right = "#!/bin/sh\nsudoku -\n";
    const char* broken = "#!/bin/sh\nexit 3\n";
    const char* weaker = "#!/bin/sh\nsudoku --method ac3 || true\n";
    for (const auto& [name, text] : {std::pair("a_1_1_sudoku1", right),
                                     {"a_1_2_sudoku2", broken},
                                     {"b_2_3_sudoku1", broken},
                                     {"b_2_4_sudoku2", right},
                                     {"c_3_5_sudoku1", weaker},
                                     {"c_3_6_sudoku2", right}})
      box.write(name, text);
    const std::string command =
        grade() + "sudoku-grid --class . --problems 3 --gradebook g --report r";
    CHECK(contains(box.run(command).err,
                   "exit code 3\ngrade:   held: a_1 (sudoku-grid 3 of 3 but "
                   "another file passes nothing)"));
    expect(box, "sed 1d g", "c,3,,100\n");
    CHECK(contains(box.read("r/b_2.txt"), "Why sudoku1 passes nothing:"));
    box.run(command + " --zeros");
    expect(box, "sed 1d g", "c,3,,100\na,1,,100\nb,2,,100\n");
  }

  TEST_CASE("a SyntaxError without a Python 2 is explained once [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    box.run(
        "mkdir in bin; printf '#!/bin/sh\\nexit 127\\n' >bin/python2; chmod +x "
        "bin/python2");
    box.write("in/a_1_1_nim.py", cat("print 'a'\n", kNim));
    box.write("in/b_2_2_nim.py", cat("print 'b'\n", kNim));
    const std::string command = cat("PATH=\"$PWD/bin:$PATH\"; ", grade(),
                                    "nim --class in --problems 1 ");
    const char* count = " 2>&1 | grep -c 'no python2 could be started'";
    expect(box, command + count, "1\n");
    expect(box, cat(command, "--python python3", count), "0\n", 1);
  }

  TEST_CASE("the overview names no seed of tic-tac-toe") {
    const Result result = run(cat("echo '#!/bin/sh' >a_1_1_tictactoe; ",
                                  grade(), "tictactoe --class . --problems 2"));
    CHECK(contains(result.err, "0 of 1 student got full marks"));
    CHECK_FALSE(contains(result.err, "failed on"));
  }

  TEST_CASE("reports are named after their owners, and lose no row [long]") {
    const Sandbox box;
    expect(box, "mkdir -p ann/hw bob/hw r/cy.txt", "");
    for (const char* name : {"ann/hw/nim", "bob/hw/nim", "cy", "dee.sh"})
      box.write(name, kLazyScript);
    const std::string command = cat(
        grade(), "nim ann/hw/nim bob/hw/nim cy dee.sh --problems 2 --report ");
    for (const char* folder : {"r", "cy/r"}) {
      const Result result = box.run(command + folder);
      CHECK_EQ(rows_of(result.out).size(), 4);
      CHECK_EQ(result.exit, 2);
    }
    expect(box, "ls r", "ann.txt\nbob.txt\ncy.txt\ndee.txt\n");
    const auto page = [&](const char* seed) {
      return box
          .run(cat(grade(), "nim cy --problems 6 --report s --seed ", seed,
                   " >/dev/null; cat s/cy.txt"))
          .out;
    };
    CHECK_EQ(page("2"), page("2"));
    CHECK_NE(page("2"), page("3"));
  }

  TEST_CASE("a report shows a function's call as the student would type it" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    box.write("ann.py", "def minimax(piles):\n    return piles[3]\n");
    box.run(cat(grade(), "nim ann.py --problems 1 --report r"));
    const std::string page = box.read("r/ann.txt");
    INFO(page);
    CHECK(contains(page, "    minimax((2,3,5))\n"));
    CHECK(contains(page, "File \"./ann.py\", line 2, in minimax"));
    CHECK_FALSE(contains(page, "driver"));
  }

  TEST_CASE("archives are opened, unless they are bad" *
            doctest::skip(!has("zip") || !has("unzip"))) {
    const Sandbox box;
    expect(box, "mkdir -p hw/src linked class", "");
    box.write("hw/src/nim", kRightScript);
    box.write("hw/src/test_nim", kLazyScript);
    expect(
        box,
        "tar -czf a.TGZ hw; zip -qr 'b[1].zip' hw; zip -q nested.zip a.TGZ; "
        "echo text >c.zip; (cd linked; zip -q ../up.zip ../hw/src/nim); "
        "ln -s ../../../hw/src/nim linked/nim; tar -czf link.tar.gz linked; "
        "cp a.TGZ class/zoë_1_1_nim-1.tar.gz; cp c.zip class/al_2_2_nim.zip; "
        "cp c.zip class/zoë_1_3_sudoku.zip; zip -qr class.zip class",
        "");
    expect_rows(box,
                "nim --problems 1 hw a.TGZ 'b[1].zip' nested.zip c.zip up.zip "
                "link.tar.gz",
                {{"hw", "1", ""},
                 {"a.TGZ", "1", ""},
                 {"b[1].zip", "1", ""},
                 {"nested.zip", "1", ""},
                 {"c.zip", "0", "damaged"},
                 {"up.zip", "0", "outside itself"},
                 {"link.tar.gz", "0", "outside itself"}});
    expect_rows(box, "nim --problems 1 --class class.zip",
                {{"al_2", "0", "in nim.zip: the archive is damaged"},
                 {"zoë_1", "1", ""}});
  }

  TEST_CASE("an archive may not unpack to over 64 MiB [long]") {
    const Sandbox box;
    box.write("nim", kRightScript);
    expect(box,
           "dd if=/dev/zero of=big bs=1048576 count=65 2>/dev/null; "
           "tar -czf a.tgz nim big",
           "");
    expect(box,
           "mkdir venv; mv big venv; : >venv/pyvenv.cfg; ln -s /bin/sh "
           "venv/python; "
           "tar -czf b.tgz nim venv",
           "");
    expect_rows(box, "nim a.tgz b.tgz --problems 1",
                {{"a.tgz", "0", "over 64 MiB"}, {"b.tgz", "1", ""}});
  }

  TEST_CASE("odd names in an archive cost no marks, and stop no class [long]" *
            doctest::skip(!has_python() || !has("unzip") || !has("xz"))) {
    const Sandbox box;
    box.write("nim", kRightScript);
    box.write("pack.py", R"(
import tarfile, zipfile
with tarfile.open('a.tar.xz', 'w:xz', format=tarfile.GNU_FORMAT, encoding='latin-1') as tar:
    tar.add('nim', '\xe9tude/nim')
with zipfile.ZipFile('b.zip', 'w') as plain:
    plain.writestr('/', '')
    plain.write('nim')
with zipfile.ZipFile('class.zip', 'w') as download:
    download.write('nim', 'ann_1_1_' + 'n' * 300)
    download.write('nim', 'bob_2_2_' + 'n' * 300 + '.pdf')
    download.write('nim', 'bob_2_3_nim')
)");
    expect(box, "python3 pack.py", "");
    expect_rows(box, "nim a.tar.xz b.zip --problems 1",
                {{"a.tar.xz", "1", ""}, {"b.zip", "1", ""}});
    expect_rows(box, "nim --class class.zip --problems 1",
                {{"ann_1", "", "not graded: a file's name is too long"},
                 {"bob_2", "1", ""}});
  }

  TEST_CASE("C and C++ are built, with or without a Makefile [long]") {
    const Sandbox box;
    const std::string main =
        "#include <stdio.h>\n#include \"move.h\"\n"
        "int main() { printf(\"(%d,2)\", tokens()); }\n";
    expect(box, "mkdir -p plain/include made/obj foreign both", "");
    box.write("plain/main.cpp", main);
    box.write("plain/include/move.h", "int tokens();\n");
    box.write("plain/move.cc", "int tokens() { return 4; }\n");
    box.write("plain/kenken.cpp", "not C++");
    box.write("made/main.c", main);
    box.write("made/move.h", "#define tokens() TOKENS\n");
    box.write("made/Makefile",
              "obj/a: main.c\n\tc++ -xc -DTOKENS=4 main.c -o $@\n");
    box.write("made/obj/a", kLazyScript + std::string("exit 9"));
    box.write("foreign/nim.cpp", main);
    box.write("foreign/move.h", "int tokens() { return 4; }\n");
    box.write("foreign/Makefile", "nim:\n\tg++-99 nim.cpp -o nim\n");
    box.write("both/nim1.cpp", "int main() {}\n");
    box.write("both/nim2.cpp",
              "#include <stdio.h>\nint main() { puts(\"(4,2)\"); }\n");
    box.write("both/Makefile", "nim:\n\tc++ nim1.cpp -o nim\n");
    box.write(
        "only.C",
        "#include <stdio.h>\nint main() { char* new = \"(4,2)\"; puts(new); }");
    box.write("broken.cpp", "int main() { oops; }");
    expect_rows(
        box,
        "nim --problems 1 plain made foreign foreign/nim.cpp only.C broken.cpp "
        "both",
        {{"plain", "1", ""},
         {"made", "1", ""},
         {"foreign", "1", ""},
         {"foreign/nim.cpp", "1", ""},
         {"only.C", "1", ""},
         {"broken.cpp", "0", "it does not build: broken.cpp:1:14: error: "},
         {"both", "1", ""}});
    expect(box,
           "mkdir empty; PATH=\"$PWD/empty\" \"$BUILT/grade\" nim only.C made "
           "--unconfined "
           "| cut -f2,4",
           "passed\tfirst fault\n\tnot graded: c++ is missing; install it\n"
           "\tnot graded: make is missing; install it\n");
  }

  TEST_CASE("a hand-in file gets full marks as source [long]") {
    expect(cat("cp \"$ROOT/kenken/hand-in/kenken.cpp\" .; ", grade(),
               "kenken kenken.cpp"),
           cat(kHeader, "kenken.cpp\t20\t20\t\n"));
  }

  TEST_CASE("--lint counts the findings in a student's own files [long]" *
            doctest::skip(!has("cpplint") || !has("pylint"))) {
    const Sandbox box;
    expect(box, "mkdir c kit", "");
    box.write("c/NIM.CPP", "// Copyright 2026 Ann\nint main(){}\n");
    box.write("c/CPPLINT.cfg", "filter=-whitespace\n");
    box.write("nim.py", "\"\"\"Nim.\"\"\"\nimport games\n");
    box.write("kit/games.py", "import os,sys\n");
    box.write("script", kRightScript);
    expect(
        box,
        cat(grade(), "nim c nim.py script --lint --starter kit --problems 1 ",
            "| cut -f1,5"),
        "submission\tlint\nc\t1\nnim.py\t1\nscript\t\n");
    std::string untidy = "// Copyright 2026 Ann\nint main() {}\n";
    for (int i = 0; i < 50; ++i) untidy += "// A space follows. \n";
    box.write("ann.cpp", untidy);
    box.run(grade() + "nim ann.cpp --lint --problems 1 --report r");
    CHECK(contains(box.read("r/ann.txt"), "Style: 50 findings"));
    expect(box, "grep -c whitespace r/ann.txt", "5\n");
  }
}

}  // namespace tests::grading
