find_package(nlohmann_json 3.9 REQUIRED)
pmu_add_doctest(comparing SOURCES json_test.cpp LIBRARIES pmu::pmu nlohmann_json::nlohmann_json)
