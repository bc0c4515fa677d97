# Only measuring and walk.hpp need Boost, and only its headers, so the build machine's serve any target.
# They lie beside the host's C headers, which a cross compiler must not see: hence a link.

function(_pmu_offer_boost target)
  find_path(PMU_BOOST_PARENT boost/hana.hpp
            HINTS ${Boost_INCLUDE_DIR} ${Boost_ROOT} ${BOOST_ROOT} ENV BOOST_ROOT
            PATHS /usr/local /usr /opt/homebrew PATH_SUFFIXES include
            NO_CMAKE_FIND_ROOT_PATH DOC "The folder that holds boost/")
  if(NOT EXISTS "${PMU_BOOST_PARENT}/boost/hana.hpp")
    message(STATUS "pmu: Boost was not found, so measuring and walk.hpp are not available. "
                   "Install its headers, or set PMU_BOOST_PARENT.")
    return()
  endif()
  set(alone "${CMAKE_BINARY_DIR}/pmu-boost")
  file(MAKE_DIRECTORY "${alone}")
  file(CREATE_LINK "${PMU_BOOST_PARENT}/boost" "${alone}/boost" SYMBOLIC)
  target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${alone}>")
  set(PMU_BOOST_ALONE "${alone}" PARENT_SCOPE)
endfunction()
