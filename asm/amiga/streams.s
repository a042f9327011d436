; The Shell's standard input and output, and Ctrl-C.
;
; Offers: read_input, write_output, write_string, break_pressed

        ROUTINES

; In:  a0 = buffer, d0.l = its size
; Out: d0.l = bytes read; 0 at the end, negative after an error
read_input:
        movem.l d2-d3,-(sp)
        move.l  a0,d2
        move.l  d0,d3
        OS      dos,Input
        move.l  d0,d1
        OS      dos,Read
        movem.l (sp)+,d2-d3
        rts

; In:  a0 = string
; Out: as write_output
write_string:
        moveq   #-1,d0
.count: addq.l  #1,d0
        tst.b   (a0,d0.l)
        bne     .count
        ; falls through

; In:  a0 = bytes, d0.l = how many
; Out: Z set if all were written
write_output:
        movem.l d2-d3,-(sp)
        move.l  a0,d2
        move.l  d0,d3
        OS      dos,Output
        move.l  d0,d1
        OS      dos,Write
        cmp.l   d3,d0
        movem.l (sp)+,d2-d3
        rts

; Out: Z set if Ctrl-C has been pressed since the last call
break_pressed:
        moveq   #0,d0
        move.l  #1<<SIGBREAKB_CTRL_C,d1
        OS      exec,SetSignal
        btst    #SIGBREAKB_CTRL_C,d0
        INVERT_Z
        rts
