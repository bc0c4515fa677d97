pmu_add_python_test(scripts.install_packages test_install_packages.py)
pmu_add_python_test(scripts.run test_run.py)
