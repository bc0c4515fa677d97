pmu_add_doctest(samples.firmware SOURCES backtrace_test.cpp LIBRARIES pmu::pmu)

pmu_add_image(calls SOURCES calls.cpp FLAGS -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)
find_program(PMU_ADDR2LINE aarch64-linux-gnu-addr2line REQUIRED)
find_program(PMU_SYMBOLIZER NAMES llvm-symbolizer-19 llvm-symbolizer REQUIRED)
pmu_add_python_test(samples.program test_samples.py $<TARGET_FILE:pmu-samples> "${PROJECT_BINARY_DIR}"
                    "${PMU_ADDR2LINE}" "${PMU_SYMBOLIZER}")
