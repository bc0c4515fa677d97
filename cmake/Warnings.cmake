# The warnings and checks that all of this project's code, host and cross, is built with.
option(PMU_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

set(PMU_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(PMU_WARNINGS_AS_ERRORS)
  list(APPEND PMU_WARNINGS -Werror)
endif()
add_compile_options(${PMU_WARNINGS})

option(PMU_SANITIZE "Build the host programs and tests with ASan and UBSan" OFF)
if(PMU_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
