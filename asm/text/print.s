; Writing words and numbers into a buffer. Nothing here ends the string.
;
; Offers: print_string, print_long_string, print_number, set_spill, spill_if_full, spill

SPILL_MARGIN    equ     128             ; more than is ever written between two spill_if_full

        VARS
spill_buffer:   ds.l    1
spill_taker:    ds.l    1               ; 0 while texts are written whole

        ROUTINES

; Have a long text taken away in parts, so that it needs little memory.
; In:  a0 = a buffer of SAVE_PART_BYTES; a1 = a routine that takes d0.l bytes at a0, or 0 for none
set_spill:
        move.l  a0,spill_buffer(a5)
        move.l  a1,spill_taker(a5)
        rts

; This and the next take and return a1 = where to write, and change no other register.
spill_if_full:
        tst.l   spill_taker(a5)
        beq     .done
        lea     SPILL_MARGIN-SAVE_PART_BYTES(a1),a1
        cmpa.l  spill_buffer(a5),a1
        lea     SAVE_PART_BYTES-SPILL_MARGIN(a1),a1
        bhs     spill
.done:  rts

spill:  movem.l d0-d1/a0,-(sp)
        movea.l spill_buffer(a5),a0
        move.l  a1,d0
        sub.l   a0,d0
        movea.l spill_taker(a5),a1
        jsr     (a1)
        movea.l spill_buffer(a5),a1
        movem.l (sp)+,d0-d1/a0
        rts

; In:  a0 = string, a1 = where to write
; Out: a0 = past its zero byte, a1 = past the last character
; Changes no other register.
print_string:
        move.b  (a0)+,(a1)+
        bne     print_string
        subq.l  #1,a1
        rts

; As print_string, for one that may have to be spilled on the way.
; Changes d0 too.
print_long_string:
        bsr     spill_if_full
        moveq   #SPILL_MARGIN/2-1,d0
.copy:  move.b  (a0)+,(a1)+
        dbeq    d0,.copy
        bne     print_long_string
        subq.l  #1,a1
        rts

; In:  d0.w = unsigned number, a1 = where to write
; Out: a1 = past the last digit
; Changes only d0 and a1.
print_number:
        and.l   #$ffff,d0
        divu    #10,d0
        move.l  d0,-(sp)
        tst.w   d0
        beq     .digit
        bsr     print_number
.digit: moveq   #'0',d0
        add.w   (sp),d0                 ; the remainder
        move.b  d0,(a1)+
        addq.l  #4,sp
        rts
