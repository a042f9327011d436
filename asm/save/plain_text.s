; Undoing what PC editors do to a text file: wide characters, line endings and no-break spaces.
;
; Offers: split_lines

END_OF_FILE     equ     1
NO_BREAK_SPACE  equ     $a0
UTF8_LEAD       equ     $c2             ; precedes it in UTF-8

        ROUTINES

; Make the file plain bytes, with a zero after each line and END_OF_FILE after the last.
; In:  a0 = the file, d0.l = its size
split_lines:
        movem.l d2-d3,-(sp)
        movea.l a0,a1
        moveq   #1,d2                   ; bytes a character
        subq.l  #2,d0
        bmi     .narrow
        move.w  (a0)+,d1
        moveq   #2,d2
        cmp.w   #$fffe,d1
        beq     .start
        addq.l  #1,a0
        cmp.w   #$feff,d1
        beq     .start
        moveq   #1,d2
        movea.l a1,a0
.narrow:
        addq.l  #2,d0
.start: moveq   #0,d3                   ; the character before
        bra     .more
.next:  move.b  (a0),d1
        adda.w  d2,a0
        exg     d1,d3
        cmp.b   #LF,d3
        bne     .not_lf
        cmp.b   #CR,d1
        beq     .more
.end_line:
        clr.b   (a1)+
        bra     .more
.not_lf:
        cmp.b   #CR,d3
        beq     .end_line
        moveq   #'?',d1
        cmp.b   #END_OF_FILE,d3
        bls     .put                    ; damage must not pass for the end of a line
        moveq   #' ',d1
        cmp.b   #NO_BREAK_SPACE,d3
        beq     .put
        cmp.b   #UTF8_LEAD,d3
        beq     .put
        move.b  d3,d1
.put:   move.b  d1,(a1)+
.more:  sub.l   d2,d0
        bpl     .next
        clr.b   (a1)+
        move.b  #END_OF_FILE,(a1)
        movem.l (sp)+,d2-d3
        rts
