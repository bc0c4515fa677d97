# make [KDIR=<the kernel's build folder>] [PMU_INCLUDE=<the folder that holds pmu/>]
KDIR ?= /lib/modules/$(shell uname -r)/build
PMU_INCLUDE ?= ../../include

modules clean:
	$(MAKE) -C $(KDIR) M=$(CURDIR) PMU_INCLUDE=$(abspath $(PMU_INCLUDE)) $@

.PHONY: modules clean
