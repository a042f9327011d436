; Starting and ending the program, from the Shell or from an icon.
;
; Offers: start

        ROUTINES

; The program's entry point.
; In:  a0 = the command line, d0.l = its length (from the Shell only)
; Out: d0.l = return code
start:  movem.l d2/a2/a5,-(sp)
        lea     variables,a5
        movea.l a0,a2
        move.l  d0,d2
        bsr     find_process
        bsr     open_dos
        bne     .no_dos
        tst.l   workbench_message(a5)
        bne     .icon
        movea.l a2,a0
        move.l  d2,d0
        bsr     run_from_shell
        bra     .done
.icon:  bsr     run_from_workbench
        bra     .done
.no_dos:
        bsr     alert_no_library
        moveq   #RETURN_FAIL,d0
.done:  move.l  d0,d2
        bsr     leave_system
        move.l  d2,d0
        movem.l (sp)+,d2/a2/a5
        rts
