mov x0, #0x3
movk x0, #0xd000, lsl #16
msr pmevtyper2_el0, x0
ret
