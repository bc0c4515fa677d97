// void virt_switch_stacks(void** from, void* to)
// The frame holds what a call must preserve, and the way back from the interrupt that it is in.
        .text
        .global virt_switch_stacks
virt_switch_stacks:
        stp     x29, x30, [sp, #-112]!
        stp     x19, x20, [sp, #16]
        stp     x21, x22, [sp, #32]
        stp     x23, x24, [sp, #48]
        stp     x25, x26, [sp, #64]
        stp     x27, x28, [sp, #80]
        mrs     x2, elr_el1
        mrs     x3, spsr_el1
        stp     x2, x3, [sp, #96]
        mov     x2, sp
        str     x2, [x0]

        mov     sp, x1
        ldp     x2, x3, [sp, #96]
        msr     elr_el1, x2
        msr     spsr_el1, x3
        ldp     x19, x20, [sp, #16]
        ldp     x21, x22, [sp, #32]
        ldp     x23, x24, [sp, #48]
        ldp     x25, x26, [sp, #64]
        ldp     x27, x28, [sp, #80]
        ldp     x29, x30, [sp], #112
        ret

        .section .note.GNU-stack, "", %progbits
