// The witnesses stored in experiments/, against the definitions and the studies' b-files.
#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "queens/claims/claim.hpp"
#include "queens/notation/bfile.hpp"
#include "queens/notation/read.hpp"
#include "queens/problems/query.hpp"
#include "queens/text/files.hpp"
#include "queens/text/strings.hpp"
#include "support/support.hpp"

using namespace queens;
namespace fs = std::filesystem;

namespace {

struct Stored {
  std::set<Value> values;
  std::size_t classes = 0;
  std::size_t arrangements = 0;
};

// By size. Each line must be a valid arrangement, of a class of its own.
std::map<int, Stored> stored_witnesses(const std::string& study, Instance instance) {
  std::map<int, Stored> sizes;
  for (const auto& file :
       fs::directory_iterator(test::source_path("experiments/" + study + "/witnesses"))) {
    instance.n = std::stoi(file.path().stem());
    const Group group = make_job(instance, Goal::list, true).group;
    Stored& stored = sizes[instance.n];
    std::set<Arrangement> classes;
    const std::string text = read_text(file.path(), 1 << 20);
    for (const std::string_view line : split_lines(text)) {
      const Arrangement witness = read_board(line, {.n = instance.n}).board.arrangement;
      const std::optional<Value> value = judge(instance, witness);
      REQUIRE_MESSAGE(value.has_value(), study, ": ", std::string(line));
      const std::vector<Arrangement> orbit = group.orbit(witness);
      CHECK(classes.insert(orbit.front()).second);
      stored.values.insert(*value);
      stored.arrangements += orbit.size();
    }
    stored.classes = classes.size();
  }
  REQUIRE(!sizes.empty());
  return sizes;
}

Integer term(const std::string& bfile, int n) {
  for (const BFileTerm& one : read_bfile(test::source_path("experiments/" + bfile))) {
    if (one.index == n) return one.value;
  }
  throw std::out_of_range(fmt::format("{} has no term {}", bfile, n));
}

// For a study that stores one witness of every class.
void check_complete(const std::string& study, const Instance& instance, const std::string& values,
                    const std::string& counts, const std::string& classes) {
  for (const auto& [n, stored] : stored_witnesses(study, instance)) {
    CHECK(stored.values == std::set{*term(values, n).to_int64()});
    CHECK(Integer(stored.arrangements) == term(counts, n));
    CHECK(Integer(stored.classes) == term(classes, n));
  }
}

// A list of squares, or a list of armies.
Arrangement arrangement_of(const nlohmann::json& witness) {
  const bool has_armies = !witness.empty() && (witness[0].empty() || witness[0][0].is_array());
  Arrangement sets;
  for (const auto& squares : has_armies ? witness : nlohmann::json::array({witness})) {
    Placement& set = sets.emplace_back();
    for (const auto& square : squares) set.push_back({square.at(0), square.at(1)});
  }
  return sets;
}

}  // namespace

TEST_CASE("the stored optima are valid, and account for every counted set") {
  check_complete("domination", {"domination"}, "oeis/b075458.txt", "domination/b002564.txt",
                 "domination/b002563.txt");
  check_complete("independent-domination", {.problem = "domination", .independent = true},
                 "oeis/b075324.txt", "oeis/b002568.txt", "independent-domination/b002567.txt");
  check_complete("min-coverage", {"min-coverage"}, "min-coverage/b001366.txt",
                 "min-coverage/sets.txt", "min-coverage/b019317.txt");
}

TEST_CASE("the stored solutions have no three in line") {
  for (const auto& [n, stored] : stored_witnesses("noncollinear", {"noncollinear"})) {
    CHECK(stored.classes == 500);
    // A class has at most 8 members, and few have less.
    const Integer shortfall = term("noncollinear/classes.txt", n) * 8 - term("oeis/b365437.txt", n);
    CHECK((shortfall >= 0 && shortfall * 100 < term("oeis/b365437.txt", n)));
  }
}

TEST_CASE("the stored covers cover their boards") {
  const auto sizes = stored_witnesses("superposition", {"superposition"});
  for (const auto& [n, stored] : sizes) CHECK(stored.values == std::set<Value>{n});
  CHECK(Integer(sizes.at(12).arrangements) == term("superposition/covers.txt", 12));
}

TEST_CASE("each optimum in the studies' runs has a witness of that value") {
  int witnesses = 0;
  for (const auto& study : fs::directory_iterator(test::source_path("experiments"))) {
    if (!fs::exists(study.path() / "runs.jsonl")) continue;
    const std::string text = read_text(study.path() / "runs.jsonl", 1 << 24);
    for (const std::string_view line : split_lines(text)) {
      const auto run = nlohmann::json::parse(line);
      if (!run.contains("value") && !run.contains("witness")) continue;
      INFO(std::string(line));
      const Instance instance =
          make_instance(run.at("problem"), run.at("n"), run.value("options", OptionValues()));
      const std::optional<Value> value = judge(instance, arrangement_of(run.at("witness")));
      REQUIRE(value.has_value());
      if (run.contains("value")) CHECK(std::to_string(*value) == run.at("value"));
      ++witnesses;
    }
  }
  CHECK(witnesses > 300);
}

TEST_CASE("every claim of the experiments can be read") {
  for (const auto& file : fs::recursive_directory_iterator(test::source_path("experiments"))) {
    if (file.path().extension() != ".toml" || file.path().filename() == "study.toml") continue;
    for (const Claim& claim : read_claims({file.path()})) {
      CHECK_MESSAGE(!std::holds_alternative<Malformed>(claim.form), claim.id);
    }
  }
}
