// Copyright 2026 The ai-course-solvers contributors.
// --explain and --dot for game trees, in trace, nim and tictactoe.
#include <algorithm>
#include <string>
#include <vector>

#include "common/random.h"
#include "tests/trace/run_trace.h"

namespace tests::traces {

constexpr char kBookTree[] = "[[3,12,8],[2,4,6],[14,5,2]]";

// The explanation without the lines at its top that explain the words.
std::string steps_of(const Result& result) {
  return result.err.substr(result.err.find("\n  ") + 1);
}

// A tree of numbers, searched with the book's alpha-beta while it is made.
struct ToldTree {
  static constexpr int kBeyond = 100;

  struct Value {
    int found;  // what alpha-beta returns
    int real;   // the minimax value, pruned branches included
  };

  Value grow(const std::string& name, int depth, bool max_moves, int alpha,
             int beta, bool is_visited) {
    if (depth > 0 && random->below(5) < depth) {
      const int leaf = random->below(13) - 6;
      text += cat(leaf);
      return {leaf, leaf};
    }
    const auto better = [&](int a, int b) {
      return max_moves ? std::max(a, b) : std::min(a, b);
    };
    Value best = {max_moves ? -kBeyond : kBeyond,
                  max_moves ? -kBeyond : kBeyond};
    int& own = max_moves ? alpha : beta;
    text += '[';
    for (int branch = 1, count = 1 + random->below(3); branch <= count;
         ++branch) {
      const bool is_tried = is_visited && alpha < beta;
      const Value child = grow(cat(name, depth > 0 ? "." : "", branch),
                               depth + 1, !max_moves, alpha, beta, is_tried);
      text += branch < count ? "," : "]";
      best.real = better(best.real, child.real);
      if (!is_tried) continue;
      best.found = better(best.found, child.found);
      if (better(own, child.found) == own) continue;
      own = child.found;
      if (alpha < beta) {
        changes.push_back(
            cat("Now ", max_moves ? "alpha" : "beta", " = ", own));
      } else if (branch < count) {
        changes.push_back(max_moves
                              ? cat("Cut-off: ", own, " >= beta = ", beta)
                              : cat("Cut-off: ", own, " <= alpha = ", alpha));
      }
    }
    if (is_visited && depth > 0) inner_nodes.push_back({name, best});
    return best;
  }

  struct InnerNode {
    std::string name;
    Value value;
  };

  common::Random* random;
  std::string text = {};
  std::vector<std::string> changes = {};
  std::vector<InnerNode> inner_nodes = {};
};

// The width that a PNG file gives in its header.
int png_width(const std::string& png) {
  const auto byte = [&](size_t at) {
    return static_cast<unsigned char>(png.at(at));
  };
  return 65536 * byte(17) + 256 * byte(18) + byte(19);
}

TEST_SUITE("trace") {
  TEST_CASE("the book's three-by-three tree is told step by step") {
    const Result result = trace("tree", kBookTree, "--explain");
    CHECK_EQ(result.out, "value: 3\nmove: 1\npruned: 2.2 2.3\n");
    CHECK_EQ(
        steps_of(result),
        R"(  MAX tries branch 1, giving a MIN node, with alpha = -inf and beta = +inf:
    MIN tries branch 1.1, giving a leaf, which is worth 3 (the game is over).
    Now beta = 3 (it was +inf).
    MIN tries branch 1.2, giving a leaf, which is worth 12 (the game is over).
    MIN tries branch 1.3, giving a leaf, which is worth 8 (the game is over).
  So branch 1 is worth 3.
  Now alpha = 3 (it was -inf).
  MAX tries branch 2, giving a MIN node, with alpha = 3 and beta = +inf:
    MIN tries branch 2.1, giving a leaf, which is worth 2 (the game is over).
    Cut-off: 2 <= alpha = 3, so MAX does at least as well elsewhere.
    Not tried: branch 2.2, branch 2.3.
  So branch 2 is worth at most 2.
  MAX tries branch 3, giving a MIN node, with alpha = 3 and beta = +inf:
    MIN tries branch 3.1, giving a leaf, which is worth 14 (the game is over).
    Now beta = 14 (it was +inf).
    MIN tries branch 3.2, giving a leaf, which is worth 5 (the game is over).
    Now beta = 5 (it was 14).
    MIN tries branch 3.3, giving a leaf, which is worth 2 (the game is over).
    2 <= alpha = 3, but no move is left.
  So branch 3 is worth 2.
The position is worth 3. MAX plays branch 1, the first move of that value.
)");
    const std::string minimax =
        trace("tree", kBookTree, "--explain --agent minimax").err;
    CHECK(contains(minimax, "So branch 2 is worth 2.\n"));
    CHECK_FALSE(contains(minimax, "beta"));
  }

  TEST_CASE("the book's tree is drawn with each alpha and beta") {
    const std::string dot = trace("tree", kBookTree, "--dot").out;
    for (const char* label :
         {R"("MAX 3\nα = -inf → 3\nβ = +inf")",
          R"("branch 1\nMIN 3\nα = -inf\nβ = +inf → 3")",
          R"("branch 2\nMIN ≤ 2\nα = 3\nβ = +inf\ncut-off: 2 ≤ α")",
          R"("branch 3\nMIN 2\nα = 3\nβ = +inf → 14 → 5")",
          R"("12", fillcolor)", R"("4", style=dashed)"})
      CHECK_MESSAGE(contains(dot, cat("[label=", label)), label);
    CHECK(contains(trace("tree", kBookTree, "--dot --root min").out,
                   R"("MIN 6\nα = -inf\nβ = +inf → 12 → 6")"));
  }

  TEST_CASE("--blank draws the question and nothing of its key") {
    const std::string tree = trace("tree", kBookTree, "--dot --blank").out;
    CHECK(contains(tree, "[label=\"12\""));
    CHECK(contains(tree, "[label=\"branch 2\\nMIN\""));
    const std::string graph =
        trace("graph", "A B 7\nh A 5\nstart A\ngoal B", "--dot --blank").out;
    CHECK(contains(graph, "h = 5"));
    CHECK(contains(graph, "\" 7 \""));
    for (const char* key : {"=red", "dashed", "α", "path"})
      CHECK_FALSE(contains(tree + graph, key));
  }

  TEST_CASE("seeded trees show every change, and only true values and bounds") {
    common::Random random(4);
    for (int trial = 0; trial < 80; ++trial) {
      ToldTree tree{&random};
      const bool max_is_root = trial % 2 == 0;
      tree.grow("", 0, max_is_root, -ToldTree::kBeyond, ToldTree::kBeyond,
                true);
      const std::string told =
          trace("tree", tree.text,
                max_is_root ? "--explain" : "--explain --root min")
              .err;
      INFO(tree.text, "\n", told);
      std::vector<std::string> changes;
      for (std::string_view line : common::split(told, '\n')) {
        line = common::trim(line);
        if (common::starts_with(line, "Now ") ||
            common::starts_with(line, "Cut-off"))
          changes.emplace_back(
              common::trim(line.substr(0, line.find_first_of(",("))));
      }
      CHECK_EQ(common::join(changes, "; "), common::join(tree.changes, "; "));
      for (const ToldTree::InnerNode& node : tree.inner_nodes) {
        const auto says = [&](std::string_view bound) {
          return contains(told, cat("So branch ", node.name, " is worth ",
                                    bound, node.value.found, ".\n"));
        };
        CHECK(((says("") && node.value.real == node.value.found) ||
               (says("at most ") && node.value.real <= node.value.found) ||
               (says("at least ") && node.value.real >= node.value.found)));
      }
    }
  }

  // From (2,1), taking one token of the two leaves (1,1), which loses.
  TEST_CASE("a small game of Nim is told in words") {
    CHECK_FALSE(contains(run("nim 2 1 --explain").err, "draw"));
    CHECK_EQ(
        steps_of(run("nim 2 1 --explain --no-memo")),
        R"(  MAX tries "take 1 from pile 0", giving (1,1), with alpha = -inf and beta = +inf:
    MIN tries "take 1 from pile 0", giving (0,1), which is worth +1 (searched deeper).
    Now beta = +1 (it was +inf).
    MIN tries "take 1 from pile 1", giving (1,0), which is worth +1 (searched deeper).
  So "take 1 from pile 0" is worth +1.
  Now alpha = +1 (it was -inf).
  MAX tries "take 2 from pile 0", giving (0,1), with alpha = +1 and beta = +inf:
    MIN tries "take 1 from pile 1", giving (0,0), which is worth -1 (the game is over).
    -1 <= alpha = +1, but no move is left.
  So "take 2 from pile 0" is worth -1.
  MAX tries "take 1 from pile 1", giving (2,0), with alpha = +1 and beta = +inf:
    MIN tries "take 1 from pile 0", giving (1,0), which cannot beat the win that MAX already has (searched deeper).
    Cut-off: +1 <= alpha = +1, so MAX does at least as well elsewhere.
    Not tried: "take 2 from pile 0".
  So "take 1 from pile 1" cannot beat the win that MAX already has.
The position is worth +1. MAX plays "take 1 from pile 0", the first move of that value.
)");
  }

  // X must block square 1, where O would complete the middle column.
  TEST_CASE("a tic-tac-toe position is told in words") {
    CHECK_EQ(
        steps_of(run("tictactoe --board xox/xo-/o-- --explain --no-memo")),
        R"(  MAX tries square 1, giving xox/xo-/ox-, with alpha = -inf and beta = +inf:
    MIN tries square 2, giving xox/xo-/oxo, which is worth 0 (searched deeper).
    Now beta = 0 (it was +inf).
    MIN tries square 5, giving xox/xoo/ox-, which is worth at least 0 (searched deeper).
  So square 1 is worth 0.
  Now alpha = 0 (it was -inf).
  MAX tries square 2, giving xox/xo-/o-x, with alpha = 0 and beta = +inf:
    MIN tries square 1, giving xox/xo-/oox, which is worth -1 (the game is over).
    Cut-off: -1 <= alpha = 0, so MAX does at least as well elsewhere.
    Not tried: square 5.
  So square 2 is worth -1.
  MAX tries square 5, giving xox/xox/o--, with alpha = 0 and beta = +inf:
    MIN tries square 1, giving xox/xox/oo-, which is worth -1 (the game is over).
    Cut-off: -1 <= alpha = 0, so MAX does at least as well elsewhere.
    Not tried: square 2.
  So square 5 is worth -1.
The position is worth 0. MAX plays square 1, the first move of that value.
)");
  }

  // Versions of Graphviz place the boxes differently, so only the text counts.
  TEST_CASE("the tree in the manual is the one that --dot draws" *
            doctest::skip(!has("dot"))) {
    const std::string texts = "sed -n 's/.*<text[^>]*>//p' | sort";
    const std::string drawn = run("tictactoe --board xox/xo-/o-- --dot --depth "
                                  "3 --no-memo | dot -Tsvg | " +
                                  texts)
                                  .out;
    CHECK(contains(drawn, "pruned"));
    expect("<\"$ROOT/tic-tac-toe/examples/tree.svg\" " + texts, drawn);
  }

  TEST_CASE(
      "the default pictures fit in 1,600 pixels without shrinking [long]" *
      doctest::skip(!has("dot"))) {
    for (const std::string command :
         {"nim 2 3 5", "tictactoe", "tictactoe 42"}) {
      for (const char* agent : {"alphabeta", "minimax"}) {
        const Result png = run(cat(command, " --dot --agent ", agent,
                                   " | sed 's/ size=[^;]*;//' | dot -Tpng"));
        INFO(command, " ", agent, png.err);
        CHECK_LE(png_width(png.out), 1600);
      }
    }
  }
}

}  // namespace tests::traces
