; Stands between the CPU's exceptions and the ROM. A crash ends at `crashed`, with every register
; as it was. The host copies this anywhere, fills in the longs and points the vectors at the entries.

ENTRY_COUNT     equ     27              ; as _crashes.py has them: privilege first, and Alert last
ROM_START       equ     $e00000
ROM_END         equ     $1000000
THIS_TASK       equ     276
TC_TRAP_CODE    equ     50
NO_INTERRUPTS   equ     $0700
INTENA          equ     $dff09a
INTF_INTEN      equ     $4000

crashed:
        bra.s   crashed
        dc.w    0
exec_base:
        dc.l    0

; Each entry is a call, and then the handler that it replaces.
entries:
        bsr.w   privileged
        dc.l    0
        rept    ENTRY_COUNT-2
        bsr.w   exception
        dc.l    0
        endr
        bsr.w   alert
        dc.l    0

; Exec's Supervisor uses this exception on purpose, at each change of task.
; In:  (sp) = the address of the entry's long, and then the exception's frame
privileged:
        cmpi.l  #ROM_START,6(sp)
        blo.s   exception
        cmpi.l  #ROM_END,6(sp)
        bhs.s   exception
        move.l  a0,-(sp)
pass_on:
        movea.l 4(sp),a0
        move.l  (a0),4(sp)
        movea.l (sp)+,a0
        rts

; It is no crash if the task has trap code of its own.
; In:  as above
exception:
        move.l  a0,-(sp)
        movea.l exec_base(pc),a0
        cmpa.l  4.w,a0
        bne.s   .crash                  ; the program has written over the OS
        movea.l THIS_TASK(a0),a0
        tst.l   TC_TRAP_CODE(a0)
        beq.s   .crash
        movea.l TC_TRAP_CODE(a0),a0
        cmpa.l  #ROM_START,a0
        blo.s   pass_on
        cmpa.l  #ROM_END,a0
        bhs.s   pass_on
.crash: movea.l (sp)+,a0
        ori.w   #NO_INTERRUPTS,sr
        bra.w   crashed

; Exec's Alert, which may be called in user mode.
; In:  d7.l = its number, (sp) = the address of the entry's long, and then the caller's
alert:  move.w  #INTF_INTEN,INTENA
        bra.w   crashed
