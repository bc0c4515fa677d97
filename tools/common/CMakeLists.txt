find_package(ICU REQUIRED COMPONENTS uc)

add_library(pmu_common STATIC lines.cpp text.cpp)
target_include_directories(pmu_common PUBLIC ..)
target_link_libraries(pmu_common PRIVATE pmu::pmu ICU::uc) # The library brings Boost's headers.
