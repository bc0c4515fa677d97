add_library(pmu_common STATIC text.cpp)
target_include_directories(pmu_common PUBLIC ..)
