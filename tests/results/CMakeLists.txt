find_package(nlohmann_json 3.9 REQUIRED)
pmu_add_doctest(comparing SOURCES compare_test.cpp rank_test.cpp
                LIBRARIES pmu::pmu nlohmann_json::nlohmann_json)

pmu_add_image(comparing-nops SOURCES nops.cpp FLAGS -Os)
pmu_add_qemu_test(qemu.comparing IMAGE comparing-nops PRINTS "per NOP +hundred +1.000000 +1.000000")
