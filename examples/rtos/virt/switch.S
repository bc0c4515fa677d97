// Tasks run on SP_EL0, and handlers on SP_EL1. An exception saves every register on the stack that
// it interrupted, so that any return to a task may be a switch.

        .equ    SAVED_BYTES, 34 * 8     // struct saved_registers

        .macro  pairs operation
        \operation x0, x1, [sp]
        \operation x2, x3, [sp, #16]
        \operation x4, x5, [sp, #32]
        \operation x6, x7, [sp, #48]
        \operation x8, x9, [sp, #64]
        \operation x10, x11, [sp, #80]
        \operation x12, x13, [sp, #96]
        \operation x14, x15, [sp, #112]
        \operation x16, x17, [sp, #128]
        \operation x18, x19, [sp, #144]
        \operation x20, x21, [sp, #160]
        \operation x22, x23, [sp, #176]
        \operation x24, x25, [sp, #192]
        \operation x26, x27, [sp, #208]
        \operation x28, x29, [sp, #224]
        .endm

        .macro  save
        sub     sp, sp, #SAVED_BYTES
        pairs   stp
        mrs     x0, elr_el1
        mrs     x1, spsr_el1
        stp     x30, x0, [sp, #240]
        str     x1, [sp, #256]
        mov     x0, sp
        mov     x29, #0                 // A handler's backtrace ends here.
        .endm

        .macro  current_task register
        adrp    \register, pxCurrentTCB
        ldr     \register, [\register, :lo12:pxCurrentTCB]
        .endm

        .text
        .balign 2048
        .global port_vectors
port_vectors:
        .irp    entry, svc_in_task, irq_in_task, fault, fault, fault, irq_in_handler, fault, fault
        .balign 128
        b       \entry
        .endr

fault:  mrs     x0, esr_el1             // EL3 reports it.
        mrs     x1, elr_el1
        smc     #0

irq_in_handler:
        save
        bl      port_interrupt
        b       restore

irq_in_task:
        msr     spsel, #0
        save
        msr     spsel, #1
        bl      port_interrupt
        msr     spsel, #0
        cbz     x0, restore
        b       switch_tasks

svc_in_task:
        msr     spsel, #0
        save
        mrs     x0, esr_el1
        lsr     x0, x0, #26
        cmp     x0, #0x15
        b.ne    fault
switch_tasks:
        current_task x0
        mov     x1, sp
        str     x1, [x0]
        msr     spsel, #1
        bl      vTaskSwitchContext
        msr     spsel, #0
        .global port_run_current_task
port_run_current_task:
        current_task x0
resume_task:
        ldr     x0, [x0]
        mov     sp, x0
restore:
        ldp     x30, x0, [sp, #240]
        ldr     x1, [sp, #256]
        msr     elr_el1, x0
        msr     spsr_el1, x1
        pairs   ldp
        add     sp, sp, #SAVED_BYTES
        eret

        .section .note.GNU-stack, "", %progbits
