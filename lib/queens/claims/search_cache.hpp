// The searches behind claims and tables. Each runs once, however often its result is asked for.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "queens/certify/answer.hpp"

namespace queens {

enum class Measure { classes, count, best, exists };
const std::vector<std::string>& measure_names();  // in that order

// What a reader must be told with a value, such as the size that a board was taken to have.
using Notes = std::set<std::string>;

// Keeps only the arrangements that pass. A class counts if one of its members does.
struct Filter {
  std::function<bool(const Definition&, const Arrangement&, Notes&)> passes;
  std::string text;                   // as shown
  std::vector<std::string> identity;  // equal only for filters that pass the same arrangements
};

struct Question {
  Measure measure = Measure::count;
  Instance instance;
  OptionValues spelling;  // how the user wrote the lists of squares, for the label
  std::string method;
  bool cross_check = false;
  bool gives_size = false;  // whether the user said how many pieces are meant
  std::optional<Filter> filter;
};

struct Quantity {
  std::string label;  // such as "count(nonattacking, 8, piece = king)"
  Measure measure = Measure::count;
  Instance instance;
  Integer value;  // 1 or 0 for `exists`
  Evidence evidence = Evidence::computed;
  std::string group;  // for `classes`
  std::optional<Arrangement> witness;
  std::shared_ptr<const FiniteCertificate> certificate;
  Notes notes;
  bool is_filtered = false;  // by a condition that may itself have searched

  std::string value_text() const;
};

// The budget ran out. The reason has the bounds reached.
struct Undecided : std::exception {
  explicit Undecided(std::string why) : reason(std::move(why)) {}
  const char* what() const noexcept override { return reason.c_str(); }

  std::string reason;
};

// `best` was asked of a problem that has no arrangement.
class NoPlacement : public InputError {
 public:
  using InputError::InputError;
  explicit NoPlacement(const InputError& placed) : InputError(placed) {}
};

inline constexpr const char* kStoppedEvaluating = "stopped while evaluating";

struct SearchCacheOptions {
  RunOptions run;
  bool cross_check = false;  // wherever a second method applies
};

class SearchCache {
 public:
  explicit SearchCache(SearchCacheOptions options = {}) : options_(std::move(options)) {}

  // Throws Undecided, or InputError for a question that has no answer.
  Quantity answer(const Question& question);

  // From now on, also seeks a certificate for each value that no filter has seen.
  void start_certifying() { certifies_ = true; }

  bool stopped() const { return options_.run.stop != nullptr && options_.run.stop->requested(); }
  // Evaluation goes on for a moment after a stop, so that what is already computed gets its
  // verdict. Once that has passed, `poll` throws Undecided.
  bool overdue();
  void poll();

  int threads() const { return options_.run.threads; }
  std::size_t searches() const { return searches_; }  // how many have been run

 private:
  struct Entry {
    Answer answer;
    Notes notes;  // from its filter
  };

  const Entry& search_for(const Question& question);
  Entry filtered(const Question& question, SearchOptions options);
  void add_certificate(Quantity& quantity, const Answer& found);

  SearchCacheOptions options_;
  std::multimap<std::vector<std::string>, Entry> entries_;
  std::map<std::string, std::shared_ptr<const FiniteCertificate>> certificates_;  // or null
  std::size_t searches_ = 0;
  bool certifies_ = false;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
};

}  // namespace queens
