# What is installed, and the packages that hold it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(single_header "${PROJECT_BINARY_DIR}/pmu_single.hpp")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.hpp)
add_custom_command(
  OUTPUT "${single_header}"
  COMMAND "${CMAKE_COMMAND}" "-DINCLUDE=${PROJECT_SOURCE_DIR}/include" "-DOUTPUT=${single_header}"
          -P "${PROJECT_SOURCE_DIR}/cmake/SingleHeader.cmake"
  DEPENDS ${headers} cmake/SingleHeader.cmake
  VERBATIM)
add_custom_target(pmu-single-header ALL DEPENDS "${single_header}")

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES "${single_header}" TYPE INCLUDE)
install(DIRECTORY svd DESTINATION "${CMAKE_INSTALL_DATADIR}/pmu")
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)
if(PMU_BUILD_PROGRAMS)
  install(TARGETS pmu-gen pmu-explain pmu-samples)
endif()

set(config_folder "${CMAKE_INSTALL_DATADIR}/cmake/pmu")
install(TARGETS pmu gic_pmu EXPORT pmuTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT pmuTargets NAMESPACE pmu:: DESTINATION "${config_folder}")
configure_package_config_file(cmake/pmuConfig.cmake.in pmuConfig.cmake
                              INSTALL_DESTINATION "${config_folder}"
                              PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(pmuConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/pmuConfig.cmake" "${PROJECT_BINARY_DIR}/pmuConfigVersion.cmake"
              cmake/PmuBoost.cmake cmake/PmuEngine.cmake cmake/PmuGenerate.cmake
        DESTINATION "${config_folder}")

file(RELATIVE_PATH PMU_INCLUDE_FROM_PKGCONFIG
     "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/pmu.pc.in pmu.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/pmu.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_VENDOR "The pmu project")
set(CPACK_PACKAGE_CONTACT "The pmu project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
# The package depends on what the programs link, such as libxml2 and ICU, in the versions that built it.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ${PMU_BUILD_PROGRAMS})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libboost-dev)
include(CPack)
