#include "queens/problems/covers/tree.hpp"

#include <map>
#include <utility>

namespace queens::covers {
namespace {

constexpr std::size_t kFewestUnits = 4;
constexpr std::size_t kEnoughUnits = 4096;
constexpr double kLevelsForUnit = 6;

}  // namespace

Tree::Tree(const Node& root, int size, Branching branching, Poll poll)
    : root_(root),
      size_(size),
      branching_(std::move(branching)),
      poll_(std::move(poll)),
      nodes_(2) {}

Node& Tree::replay(const Path& path) {
  path_ = path;
  nodes_[0] = root_;
  for (const Decision decision : path) nodes_[0].decide(decision);
  return nodes_[0];
}

std::optional<Tree::Fork> Tree::examine(Node& node) {
  node.break_symmetry(path_);
  const std::optional<double> gap = node.relax(size_, poll_);
  if (!gap) return std::nullopt;
  if (node.is_complete()) return Fork{*gap};
  const Branch branch = branching_.choose(node);
  return branch.choice < 0 ? std::nullopt : std::optional(Fork{*gap, branch});
}

// Lengthens the path by one branch of the fork.
std::optional<Tree::Fork> Tree::follow(Node& node, const Fork& fork, State state) {
  path_.push_back({fork.branch->choice, state});
  node.decide(path_.back());
  const std::optional<Fork> next = examine(node);
  if (next) branching_.learn(*fork.branch, state, fork.gap - next->gap);
  return next;
}

void Tree::descend(std::size_t level, const Fork& fork, const Visit& visit) {
  Node& node = nodes_[level];
  if (!fork.branch) {
    node.strike_the_rest();
    const int keeping = node.break_symmetry(path_);
    if (!node.is_barren()) visit(node.pieces(), keeping);
    return;
  }
  if (level + 1 == nodes_.size()) nodes_.emplace_back();
  nodes_[level + 1] = node;
  for (const State state : {State::held, State::empty}) {
    const std::size_t own = state == State::held ? level + 1 : level;
    if (const auto next = follow(nodes_[own], fork, state)) descend(own, *next, visit);
    path_.pop_back();
  }
}

void Tree::search(const Path& unit, const Visit& visit) {
  if (const auto fork = examine(replay(unit))) descend(0, *fork, visit);
}

// The widest gap first, while it would take many decisions to close.
Split Tree::split() {
  std::vector<Path> units;
  std::multimap<double, Path, std::greater<>> pending;
  pending.emplace(size_, Path());
  while (!pending.empty() && pending.size() + units.size() < kEnoughUnits) {
    const bool is_small = pending.begin()->first < kLevelsForUnit * branching_.mean_gain();
    if (is_small && pending.size() + units.size() >= kFewestUnits) break;
    const std::optional<Fork> fork = examine(replay(pending.begin()->second));
    pending.erase(pending.begin());
    if (!fork) continue;
    if (!fork->branch) {
      units.push_back(path_);
      continue;
    }
    for (const State state : {State::held, State::empty}) {
      nodes_[1] = nodes_[0];
      if (const auto next = follow(nodes_[1], *fork, state)) pending.emplace(next->gap, path_);
      path_.pop_back();
    }
  }
  for (auto& [gap, path] : pending) units.push_back(std::move(path));
  return {std::move(units), branching_};
}

}  // namespace queens::covers
