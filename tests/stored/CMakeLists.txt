find_program(PMU_ADDR2LINE aarch64-linux-gnu-addr2line REQUIRED)
pmu_add_python_test(stored test_stored.py $<TARGET_FILE:pmu-gen> $<TARGET_FILE:pmu-samples> "${PMU_ADDR2LINE}")
