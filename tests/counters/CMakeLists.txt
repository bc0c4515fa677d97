pmu_add_doctest(counters SOURCES both_pmus_test.cpp long_runs_test.cpp owners_test.cpp APART owners_test.cpp
                LIBRARIES pmu::gic_pmu)
target_include_directories(counters PRIVATE "${PROJECT_SOURCE_DIR}/tests")
