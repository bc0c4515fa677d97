pmu_add_python_test(register.field_names test_field_names.py)

find_package(Threads REQUIRED)
pmu_generate_headers(effects SVD effects.svd NAMESPACE effects EXTEND effects.xml)
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
pmu_add_doctest(register SOURCES ${sources} APART value_test.cpp
                LIBRARIES pmu::pmu effects Threads::Threads)
target_include_directories(register PRIVATE "${PROJECT_SOURCE_DIR}/tests")
