find_package(doctest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
queens_compile_options(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC
  queens_board doctest::doctest fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE
  QUEENS_PROGRAMS="${PROJECT_BINARY_DIR}/bin" QUEENS_SOURCES="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the library, and compile much faster without full optimisation.
target_compile_options(test_support PUBLIC -O1)
queens_precompiled(test_headers <doctest/doctest.h>)
target_link_libraries(test_headers PRIVATE doctest::doctest)
target_compile_options(test_headers PRIVATE -O1)

# What a tool's tests need besides its command. Those of xelatex typeset Chinese and Cyrillic.
set(also_needed_by_xelatex "fc-list -q 'Noto Serif CJK SC' && fc-list -q 'DejaVu Serif'")
set(also_needed_by_python3 "python3 -c 'import tomllib' 2>/dev/null")
# Those of kpsewhich typeset in the publishers' classes that it finds.
set(also_needed_by_kpsewhich
    "command -v pdflatex >/dev/null && kpsewhich llncs.cls elsarticle.cls >/dev/null")

# queens_tests(FOLDER [libraries...]) builds tests/FOLDER as test_NAME, where NAME ends FOLDER.
#
# Cases in the doctest suite "long" run under `ctest -C long`. Those in a suite "needs TOOL" run as a
# test of their own, which shows as skipped when TOOL is not installed.
function(queens_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  cmake_path(GET folder FILENAME name)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  queens_compile_options(test_${name})
  target_precompile_headers(test_${name} REUSE_FROM test_headers)
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name} "--test-suite-exclude=long,needs *")

  set(suites "")
  foreach(source ${sources})
    file(STRINGS ${source} lines REGEX "\"needs [a-z0-9-]+\"")
    string(REGEX MATCHALL "needs [a-z0-9-]+" found "${lines}")
    list(APPEND suites ${found})
    file(STRINGS ${source} lines REGEX "\"long\"")
    if(lines AND NOT TEST ${name}.long)
      add_test(NAME ${name}.long CONFIGURATIONS long COMMAND test_${name} --test-suite=long)
    endif()
  endforeach()
  list(REMOVE_DUPLICATES suites)
  foreach(suite ${suites})
    string(REPLACE "needs " "" tool ${suite})
    set(probe "command -v ${tool} >/dev/null" ${also_needed_by_${tool}})
    list(JOIN probe " && " probe)
    add_test(NAME ${name}.${tool} COMMAND sh -c
      "${probe} || exit 77; exec \"$0\" '--test-suite=${suite}'"
      $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name}.${tool} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

foreach(module text exact board language model kernel search prover certify fitting notation render
        exports claims)
  queens_tests(${module} queens_${module})
endforeach()
queens_tests(cli)

# Every family of problems shares one suite.
file(GLOB suite CONFIGURE_DEPENDS problems/*.cpp)
add_library(problem_suite OBJECT ${suite})
queens_compile_options(problem_suite)
target_link_libraries(problem_suite PUBLIC test_support queens_problems queens_certify hwy::hwy)
file(GLOB families CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} problems/*)
list(FILTER families EXCLUDE REGEX "[.]")
foreach(family ${families})
  queens_tests(${family} problem_suite)
endforeach()

set(package_test ${CMAKE_CURRENT_SOURCE_DIR}/package.sh)
add_test(NAME package COMMAND ${package_test} deb ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(package PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME fetch CONFIGURATIONS long COMMAND ${package_test} fetch ${PROJECT_SOURCE_DIR})

# scripts/fuzz links this with libFuzzer. Compiling it here keeps it from falling behind.
add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
queens_compile_options(fuzz_parsers)
target_link_libraries(fuzz_parsers PRIVATE queens_kernel)
