pmu_add_python_test(register.field_names test_field_names.py)

find_package(Threads REQUIRED)
pmu_add_doctest(register SOURCES choice_test.cpp driver_test.cpp value_test.cpp LIBRARIES pmu::pmu Threads::Threads)
target_include_directories(register PRIVATE "${PROJECT_SOURCE_DIR}/tests")
