// scripts/studies, on the studies that are stored and on a small one of its own.
#include <utility>
#include <vector>

#include "support/support.hpp"

using namespace queens;
using test::contains;

namespace {

constexpr const char* kUsualKeys = "term = 'count'\npublished = 'published.txt'\n";

class SmallStudy {
 public:
  explicit SmallStudy(const std::string& published, const std::string& keys = kUsualKeys) {
    test::shell("mkdir -p scripts experiments/small", folder_.path());
    test::shell("cp -r scripts/studies " + folder_.path("scripts"));
    folder_.write("experiments/small/published.txt", published);
    folder_.write("experiments/small/study.toml", R"([[sequence]]
id = "A000170"
name = "Queens | solutions"
search = "count nonattacking -k N"
copy = 2020-01-31
)" + keys);
  }

  test::Outcome studies(const std::string& words) const {
    return test::shell("QUEENS=queens python3 scripts/studies " + words, folder_.path());
  }
  std::string read(const std::string& name) const { return folder_.read("experiments/" + name); }

 private:
  test::Scratch folder_;
};

}  // namespace

TEST_SUITE("needs python3") {
  TEST_CASE("the table of new terms and the b-files are current") {
    const test::Outcome checked = test::shell("python3 -B scripts/studies check");
    CHECK_MESSAGE(checked.exit_code == 0, checked.err);
  }

  TEST_CASE("each search of the studies still gives its last quick term") {
    const test::Scratch folder;
    const test::Outcome rerun = test::shell(R"(cd scripts/studies && python3 -B -c '
import sys, pathlib, records, search
for sequence in records.sequences():
    quick = [n for n, runs in sequence.runs().items() if runs[0]["seconds"] < 0.1]
    for n in quick[-1:]:
        run = search.Runner("queens", pathlib.Path(sys.argv[1])).search(sequence, n, [])
        print(sequence.id, "agrees" if sequence.term_of(run) == sequence.terms()[n] else "differs")
' )" + folder.path());
    CHECK_MESSAGE(rerun.exit_code == 0, rerun.err);
    CHECK(contains(rerun.out, "A250000 agrees"));
    CHECK_MESSAGE(!contains(rerun.out, "differs"), rerun.out);
  }

  TEST_CASE("a study's table gives the evidence of each new term") {
    const SmallStudy study("A title\r\n4 2\r\n\r\n5,10\r\n");
    REQUIRE(study.studies("run A000170 4..8 --threads 1").exit_code == 0);
    REQUIRE(study.studies("run A000170 6 --certify").exit_code == 0);
    CHECK(contains(study.read("../build/studies/A000170-6.cert"), "claim count 4"));
    REQUIRE(study.studies("run A000170 7 --cross-check").exit_code == 0);
    CHECK(contains(study.studies("check").err, "out of date: experiments/results.md"));
    REQUIRE(study.studies("write").exit_code == 0);
    CHECK(study.studies("check").exit_code == 0);
    CHECK(contains(study.read("small/b000170.txt"), "\n4 2\n5 10\n6 4\n7 40\n8 92\n"));
    CHECK(contains(study.read("results.md"), R"([Queens \| solutions])"));
    CHECK(contains(study.read("results.md"),
                   "| 5 | 2020-01-31 | [n = 6..8](small/b000170.txt): 4, 40, 92 "
                   "| certified: 6; two methods: 7; one method: 8 |"));
  }

  TEST_CASE("a study must reproduce every published term") {
    const SmallStudy gap("4 2\n5 10\n6 4\n");
    REQUIRE(gap.studies("run A000170 6..7").exit_code == 0);
    CHECK(contains(gap.studies("write").err, "has not been run for n = 4..5"));
    const SmallStudy wrong("4 2\n5 11\n");
    CHECK(contains(wrong.studies("run A000170 4..6").err, "n = 5 gives 10, not the published 11"));
    CHECK(wrong.studies("write").exit_code == 1);
  }

  TEST_CASE("a mistake in a study is named before any search") {
    const std::string usual = kUsualKeys;
    for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
             {"term = 'count'\npublished = 'b000170.txt'", "b000170.txt is generated here"},
             {"term = 'counts'\npublished = 'published.txt'", "unknown term 'counts'"},
             {"term = 'count'", "lacks the key 'published'"},
             {usual + "remark = ''", "unknown key 'remark'"},
             {usual + "next = 8", "next is text in quotes"}}) {
      const test::Outcome outcome = SmallStudy("4 2\n", keys).studies("run A000170 4");
      CHECK_MESSAGE(contains(outcome.err, message), outcome.err);
    }
    CHECK(contains(SmallStudy("4 2\n10\n").studies("write").err, "published.txt:2: expected n"));
    CHECK(contains(SmallStudy("4 2\n").studies("run A000170 4 --piece rook").err, "unrecognized"));
  }

  TEST_CASE("an estimate is not kept for a case that is done") {
    const SmallStudy study("4 2\n", std::string(kUsualKeys) + "next = 'n = 5: 1 h'");
    REQUIRE(study.studies("run A000170 4..5").exit_code == 0);
    CHECK(contains(study.studies("write").err, "n = 5 is done"));
  }

  TEST_CASE("a stopped search records no term") {
    const SmallStudy study("24 1\n");
    CHECK(contains(study.studies("run A000170 25 --time-limit 0.1").err, "ended with code 3"));
    REQUIRE(study.studies("write").exit_code == 0);
    CHECK(contains(study.read("results.md"), "| none |"));
  }
}
