; A disk's boot code: hand over to AmigaDOS.

FIND_RESIDENT   equ     -96
RT_INIT         equ     22

; In:  a6 = exec.library
; Out: d0.l = 0 and a0 = the routine that starts DOS; or d0.l = -1
boot:   lea     dos_name(pc),a1
        jsr     FIND_RESIDENT(a6)
        tst.l   d0
        beq     .no_dos
        movea.l d0,a0
        movea.l RT_INIT(a0),a0
        moveq   #0,d0
        rts
.no_dos:
        moveq   #-1,d0
        rts

dos_name:       dc.b    "dos.library",0
