#include "queens/problems/covers/tree.hpp"

#include <map>
#include <utility>

namespace queens::covers {
namespace {

constexpr std::size_t kFewestUnits = 4;
constexpr std::size_t kEnoughUnits = 4096;
constexpr int kLevelsForUnit = 12;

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
    if (std::ssize(node.pieces()) != size_) return;  // a shard may pass over the least size
    node.strike_the_rest();
    node.break_symmetry(path_);
    if (!node.is_barren()) visit(node.pieces());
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

// From nodes_[0] to nodes_[1]. It leaves the path as it was.
std::optional<Tree::Fork> Tree::try_branch(const Fork& fork, State state) {
  nodes_[1] = nodes_[0];
  const std::optional<Fork> next = follow(nodes_[1], fork, state);
  path_.pop_back();
  return next;
}

// Whether the way down by the wider gap is soon at an end.
bool Tree::is_shallow(const Path& path) {
  std::optional<Fork> fork = examine(replay(path));
  for (int level = 0; level < kLevelsForUnit && fork && fork->branch; ++level) {
    const std::optional<Fork> held = try_branch(*fork, State::held);
    const Decision holding{fork->branch->choice, State::held};
    fork = follow(nodes_[0], *fork, State::empty);
    if (!held || (fork && fork->gap >= held->gap)) continue;
    path_.back() = holding;
    std::swap(nodes_[0], nodes_[1]);
    fork = held;
  }
  return !fork || !fork->branch;
}

// The widest gap first, until that is shallow.
Split Tree::split() {
  std::vector<Path> units;
  std::multimap<double, Path, std::greater<>> pending;
  pending.emplace(size_, Path());
  std::size_t enough = kFewestUnits;
  while (!pending.empty()) {
    if (pending.size() + units.size() >= enough) {
      if (enough == kEnoughUnits || is_shallow(pending.begin()->second)) break;
      enough *= 2;
    }
    const std::optional<Fork> fork = examine(replay(pending.begin()->second));
    pending.erase(pending.begin());
    if (!fork) continue;
    if (!fork->branch) {
      units.push_back(path_);
      continue;
    }
    for (const State state : {State::held, State::empty}) {
      if (const auto next = try_branch(*fork, state)) {
        pending.emplace(next->gap, path_)->second.push_back({fork->branch->choice, state});
      }
    }
  }
  for (auto& [gap, path] : pending) units.push_back(std::move(path));
  return {std::move(units), branching_};
}

}  // namespace queens::covers
