# pmu_generate_headers(<target> SVD <file> NAMESPACE <name>
#                      [CPU <name>] [LANGUAGE c++|c] [EXTEND <side file>...] [STRICT])
# pmu_generate_headers(<target> EXTEND <side file>... NAMESPACE <name> [LANGUAGE c++|c] [STRICT])
# pmu_generate_headers(<target> CORES <side file>... NAMESPACE <name>)
#
# Makes <target> an interface library whose headers are generated at build time. SVD also takes a
# device file of TI's targetdb, and CPU chooses whose view of it.

cmake_policy(SET CMP0116 NEW) # A depfile may have absolute paths.

set(PMU_GEN "" CACHE FILEPATH "A pmu-gen that runs on the build machine; empty for the package's own")

# Sets <program> to what runs and <dependency> to what must be built first.
function(_pmu_find_generator program dependency)
  get_property(given GLOBAL PROPERTY PMU_INSTALLED_GENERATOR)
  if(PMU_GEN)
    set(given "${PMU_GEN}")
  endif()
  if(given)
    if(NOT EXISTS "${given}")
      message(FATAL_ERROR "There is no ${given}. Set PMU_GEN to a pmu-gen for the build machine.")
    endif()
    set(${program} "${given}" PARENT_SCOPE)
    set(${dependency} "${given}" PARENT_SCOPE)
    return()
  endif()
  if(TARGET pmu-gen) # In this project's own build.
    set(${program} pmu-gen PARENT_SCOPE)
    set(${dependency} pmu-gen PARENT_SCOPE)
    return()
  endif()
  # A build of its own, since the user's toolchain may be a cross compiler.
  set(build "${CMAKE_BINARY_DIR}/pmu-gen-for-host")
  if(NOT TARGET pmu-gen-for-host)
    set(host "${CMAKE_COMMAND}" -E env --unset=CXX --unset=CXXFLAGS --unset=LDFLAGS
        --unset=CMAKE_TOOLCHAIN_FILE "${CMAKE_COMMAND}")
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH source)
    add_custom_target(pmu-gen-for-host
      COMMAND ${host} -S "${source}" -B "${build}" -G "${CMAKE_GENERATOR}"
              "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" -DBUILD_TESTING=OFF --log-level=WARNING
      COMMAND ${host} --build "${build}" --target pmu-gen
      BYPRODUCTS "${build}/generator/pmu-gen"
      VERBATIM)
  endif()
  set(${program} "${build}/generator/pmu-gen" PARENT_SCOPE)
  set(${dependency} pmu-gen-for-host "${build}/generator/pmu-gen" PARENT_SCOPE)
endfunction()

function(pmu_generate_headers target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SVD;CPU;NAMESPACE;LANGUAGE" "EXTEND;CORES")
  if(NOT DEFINED arg_NAMESPACE OR DEFINED arg_UNPARSED_ARGUMENTS
     OR (DEFINED arg_SVD AND DEFINED arg_CORES)
     OR NOT (DEFINED arg_SVD OR DEFINED arg_CORES OR DEFINED arg_EXTEND))
    message(FATAL_ERROR "usage: pmu_generate_headers(<target> SVD <file> NAMESPACE <name> "
                        "[CPU <name>] [LANGUAGE c++|c] [EXTEND <side file>...] [STRICT])\n"
                        "or: pmu_generate_headers(<target> EXTEND <side file>... NAMESPACE <name>)\n"
                        "or: pmu_generate_headers(<target> CORES <side file>... NAMESPACE <name>)")
  endif()
  set(inputs "")
  foreach(input IN LISTS arg_SVD arg_CORES)
    cmake_path(ABSOLUTE_PATH input)
    list(APPEND inputs "${input}")
  endforeach()
  set(command header)
  if(DEFINED arg_CORES)
    set(command cores)
  endif()
  set(options ${inputs} --namespace "${arg_NAMESPACE}")
  foreach(side_file IN LISTS arg_EXTEND)
    cmake_path(ABSOLUTE_PATH side_file)
    list(APPEND inputs "${side_file}")
    list(APPEND options --extend "${side_file}")
  endforeach()
  if(DEFINED arg_CPU)
    list(APPEND options --cpu "${arg_CPU}")
  endif()
  if(DEFINED arg_LANGUAGE)
    list(APPEND options --language "${arg_LANGUAGE}")
  endif()
  if(arg_STRICT)
    list(APPEND options --strict)
  endif()

  _pmu_find_generator(program dependency)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-headers")
  set(stamp "${folder}/generated.stamp")
  set(depfile "")
  if(DEFINED arg_SVD) # Only the run knows which module files a device file names.
    list(APPEND options --depfile "${stamp}.d")
    set(depfile DEPFILE "${stamp}.d")
  endif()
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${program}" ${command} -o "${folder}" ${options}
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${inputs} ${dependency}
    ${depfile}
    COMMENT "Generating the headers of ${target}"
    VERBATIM)
  add_custom_target(${target}-generate DEPENDS "${stamp}")

  add_library(${target} INTERFACE)
  add_dependencies(${target} ${target}-generate)
  target_include_directories(${target} INTERFACE "${folder}")
  target_link_libraries(${target} INTERFACE pmu::pmu)
  # The headers' names are known only after the run. Ninja decides what is stale before it, so it
  # would compile their users one build late; every user includes the empty stamp instead.
  target_compile_options(${target} INTERFACE "-include${stamp}")
endfunction()
