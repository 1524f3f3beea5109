// Copyright 2026 The ai-course-solvers contributors.
// --explain: a game tree told in words.
#include <cstdlib>
#include <string>
#include <vector>

#include "common/games/tree.h"
#include "common/output.h"
#include "common/strings.h"

namespace common {
namespace {

// "At most a win" would say nothing, so that bound is put in other words.
std::string worth_in_words(const TreeNode& node, const TreeStyle& style) {
  const std::string words = worth(node, style, "at most ", "at least ");
  if (words == score(node.value, style) ||
      std::abs(node.value) < style.values.best)
    return "is worth " + words;
  return cat("cannot beat the win that ", node.value > 0 ? "MAX" : "MIN",
             " already has");
}

// A move whose name is a whole phrase reads better in quotes.
std::string move_in_words(const TreeNode& node) {
  return count_of(node.move, " ") > 1 ? cat('"', node.move, '"') : node.move;
}

std::string window_in_words(Window window, const TreeStyle& style) {
  if (!style.with_windows) return "";
  return cat(", with alpha = ", score(window.alpha, style),
             " and beta = ", score(window.beta, style));
}

void explain_cut_off(const TreeNode& node, const TreeStyle& style,
                     const std::string& indent) {
  const int limit = node.max_moves() ? node.window.beta : node.window.alpha;
  if (node.max_moves() ? node.value < limit : node.value > limit) return;
  std::vector<std::string> skipped;
  for (const TreeNode& child : node.children) {
    if (!child.finding) skipped.push_back(move_in_words(child));
  }
  const std::string cause = cat(
      score(node.value, style),
      node.max_moves() ? " >= beta = " : " <= alpha = ", score(limit, style));
  if (skipped.empty())
    return note(cat(indent, cause, ", but no move is left."));
  note(cat(indent, "Cut-off: ", cause, ", so ",
           node.max_moves() ? "MIN" : "MAX",
           " does at least as well elsewhere.\n", indent,
           "Not tried: ", join(skipped, ", "), '.'));
}

void explain_moves(const TreeNode& node, const TreeStyle& style,
                   const std::string& indent) {
  for (const TreeNode& child : node.children) {
    if (!child.finding) break;
    const std::string step =
        cat(indent, node.mover(), " tries ", move_in_words(child), ", giving ",
            child.position);
    if (child.children.empty()) {
      note(cat(step, ", which ", worth_in_words(child, style),
               child.finding == Finding::kGameOver  ? " (the game is over)."
               : child.finding == Finding::kInTable ? " (from the table)."
                                                    : " (searched deeper)."));
    } else {
      note(cat(step, window_in_words(child.window, style), ':'));
      explain_moves(child, style, indent + "  ");
      note(cat(indent, "So ", move_in_words(child), ' ',
               worth_in_words(child, style), '.'));
    }
    if (!style.with_windows || !child.changes_window()) continue;
    const int old = node.max_moves() ? child.window.alpha : child.window.beta;
    note(cat(indent, node.max_moves() ? "Now alpha = " : "Now beta = ",
             score(child.value, style), " (it was ", score(old, style), ")."));
  }
  explain_cut_off(node, style, indent);
}

std::string choice_in_words(const TreeNode& root, const TreeStyle& style) {
  const TreeNode* chosen = chosen_child(root, style);
  if (chosen == nullptr) return "";
  return cat(' ', root.mover(), " plays ", move_in_words(*chosen),
             wins_at_once(*chosen, style) ? ", which wins at once."
                                          : ", the first move of that value.");
}

}  // namespace

void explain_tree(const TreeNode& root, const TreeStyle& style,
                  const std::string& side) {
  note(cat(root.mover(), side.empty() ? "" : cat(" (", side, ')'),
           " is to move at ", root.position,
           window_in_words(root.window, style), '.'));
  note(style.values.legend);
  if (style.with_windows)
    note("So far, MAX is sure of at least alpha, and MIN of at most beta.");
  explain_moves(root, style, "  ");
  note(cat("The position ", worth_in_words(root, style), '.',
           choice_in_words(root, style)));
}

}  // namespace common
