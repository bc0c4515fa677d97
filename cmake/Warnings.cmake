# The warnings that all of this project's code, host and cross, is built with.
option(PMU_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

set(PMU_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(PMU_WARNINGS_AS_ERRORS)
  list(APPEND PMU_WARNINGS -Werror)
endif()
add_compile_options(${PMU_WARNINGS})

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
