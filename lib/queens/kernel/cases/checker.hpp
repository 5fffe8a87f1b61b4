// The frame that every argument shares. It judges the statement's placements, asks the argument
// about all that would contradict the statement, and concludes once every case has passed.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/kernel/cases/argument.hpp"
#include "queens/kernel/cases/statement.hpp"

namespace queens::cases {

// A statement's own placements contradict it.
class Misstated : public InputError {
 public:
  using InputError::InputError;
};

class Checker {
 public:
  // Throws InputError if the placements do not bear out the claim, if the argument is not in the
  // table or does not apply, or past a limit.
  explicit Checker(const Statement& statement, std::span<const Argument> table = arguments());
  Checker(const Checker&) = delete;  // its questions refer to its members

  // The cases of the questions are numbered on from one to the next.
  struct Part {
    Question question;
    std::size_t first = 0;
    Cases cases;
  };
  const std::vector<Part>& parts() const { return parts_; }
  const Part& part_of(std::size_t number) const;  // throws InputError if there is no such case
  std::size_t cases() const { return passed_.size(); }

  // Throws InputError unless the proof is good. Many threads may call it at once.
  void check(std::size_t number, std::string_view proof, const std::function<void()>& poll);

  // The statement in plain words. Throws InputError unless every case has passed.
  std::string conclusion() const;

 private:
  void judge_placements(const Statement& statement) const;
  void list_classes(const Statement& statement);
  void ask(const Argument& argument, const Statement& statement);
  void require_listed(const Arrangement& found) const;

  Definition problem_;
  Group group_;
  std::vector<Arrangement> classes_;  // the least member of each, in increasing order
  std::string words_;
  std::vector<Part> parts_;
  std::vector<std::atomic<bool>> passed_;
};

// Throws InputError, naming the first few cases that are missing, unless none is.
void require_every_case(const std::vector<bool>& present);

}  // namespace queens::cases
