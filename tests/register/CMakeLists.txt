pmu_add_python_test(register.field_names test_field_names.py)

find_package(Threads REQUIRED)
pmu_generate_headers(effects SVD effects.svd NAMESPACE effects)
pmu_add_doctest(register SOURCES bare_test.cpp choice_test.cpp driver_test.cpp effects_test.cpp value_test.cpp APART value_test.cpp
                LIBRARIES pmu::pmu effects Threads::Threads)
target_include_directories(register PRIVATE "${PROJECT_SOURCE_DIR}/tests")
