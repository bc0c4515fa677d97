// Start-up, and the way from EL3 into another context and back.
//
// A visit runs on SP_EL0 at every level, and always ends in an exception: the SVC after the
// function returns, or a trap. EL1 and EL2 pass theirs up with an SMC. SP_EL3 is untouched
// meanwhile, so EL3 finds the frame of virt_enter where it left it.

        .equ    STACK_BITS, 16
        .equ    STACK_BYTES, 1 << STACK_BITS
        .equ    CLASS_SMC, 0x17

        .macro  address_of register, symbol
        adrp    \register, \symbol
        add     \register, \register, :lo12:\symbol
        .endm

// Each core has two stacks, and the second core's follow the first's.
        .macro  own_stack register, symbol, scratch
        address_of \register, \symbol
        mrs     \scratch, mpidr_el1
        and     \scratch, \scratch, #1
        add     \register, \register, \scratch, lsl #STACK_BITS + 1
        .endm

        .text
        .global virt_start
virt_start:
        own_stack x0, main_stack_top, x1
        mov     sp, x0
        cbz     x1, 0f
        b       virt_boot_second_core
0:      address_of x0, virt_bss_start
        address_of x1, virt_bss_end
1:      stp     xzr, xzr, [x0], #16
        cmp     x0, x1
        b.lo    1b
        b       virt_boot

// outcome virt_enter(void* argument, void (*function)(void*), uint64_t spsr)
        .global virt_enter
virt_enter:
        stp     x29, x30, [sp, #-96]!
        stp     x19, x20, [sp, #16]
        stp     x21, x22, [sp, #32]
        stp     x23, x24, [sp, #48]
        stp     x25, x26, [sp, #64]
        stp     x27, x28, [sp, #80]
        own_stack x3, virt_stack_end, x4
        msr     sp_el0, x3
        adr     x3, visit
        msr     elr_el3, x3
        msr     spsr_el3, x2
        mov     x29, #0                 // Ends the chain of frame records.
        eret

visit:  blr     x1
        svc     #0
        .global virt_visit_end
virt_visit_end:

// Returns from virt_enter with the syndrome in x0 and the address in x1.
end_visit:
        mrs     x2, esr_el3
        ubfx    x3, x2, #26, #6
        cmp     x3, #CLASS_SMC
        b.eq    1f
        mov     x0, x2
        mrs     x1, elr_el3
1:      ldp     x19, x20, [sp, #16]
        ldp     x21, x22, [sp, #32]
        ldp     x23, x24, [sp, #48]
        ldp     x25, x26, [sp, #64]
        ldp     x27, x28, [sp, #80]
        ldp     x29, x30, [sp], #96
        ret

// A table has four groups: from this level on SP_EL0, from this level on its own stack, from a
// lower level in AArch64, and in AArch32. Each has four entries: synchronous, IRQ, FIQ and SError.
        .macro  group level, synchronous, irq=asynchronous
        .balign 128
        b       \synchronous
        .balign 128
        .ifc    \irq, asynchronous
        mrs     x0, elr_\level
        .endif
        b       \irq
        .rept   2
        .balign 128
        mrs     x0, elr_\level
        b       asynchronous
        .endr
        .endm

        .macro  lower_vectors level, irq=asynchronous
        .balign 2048
        .global virt_vectors_\level
virt_vectors_\level:
        group   \level, pass_up_from_\level, \irq
        .rept   3
        group   \level, pass_up_from_\level
        .endr
pass_up_from_\level:
        mrs     x0, esr_\level
        mrs     x1, elr_\level
        smc     #0
        .endm

        lower_vectors el1, interrupt_at_el1
        lower_vectors el2

        .balign 2048
        .global virt_vectors_el3
virt_vectors_el3:
        group   el3, end_visit
        group   el3, fault_in_main
        group   el3, end_visit
        group   el3, end_visit

fault_in_main:
        mrs     x0, esr_el3
        mrs     x1, elr_el3
        b       virt_unexpected_exception

// It shares the stack of the code that it interrupts.
interrupt_at_el1:
        msr     spsel, #0
        .irp    n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,30
        str     x\n, [sp, #-16]!
        .endr
        mrs     x0, elr_el1
        mov     x1, x30
        mov     x2, x29
        bl      virt_interrupt
        .irp    n, 30,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0
        ldr     x\n, [sp], #16
        .endr
        eret

// This may be any level, whose own stack pointer was never set.
asynchronous:
        address_of x1, main_stack_top
        mov     sp, x1
        b       virt_unexpected_interrupt

// The second core is on its stack while the first clears .bss.
        .section .stacks, "aw", %nobits
        .balign 16
        .global virt_stack_begin, virt_stack_end
virt_stack_begin:
        .skip   STACK_BYTES
virt_stack_end:
        .skip   STACK_BYTES
main_stack_top:
        .skip   2 * STACK_BYTES

        .section .note.GNU-stack, "", %progbits
