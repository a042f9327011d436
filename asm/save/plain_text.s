; Undoing what people and PC editors do to a text file: comments, wide characters, line endings and
; no-break spaces.
;
; Offers: split_lines

END_OF_FILE     equ     1
NO_BREAK_SPACE  equ     $a0
UTF8_LEAD       equ     $c2             ; precedes it in UTF-8
BYTE_ORDER_MARK equ     $feff
SWAPPED_MARK    equ     $fffe

        ROUTINES

; Make the file plain bytes, with a zero after each line and END_OF_FILE after the last.
; In:  a0 = the file, d0.l = its size
split_lines:
        movem.l d2-d5,-(sp)
        movea.l a0,a1
        moveq   #1,d2                   ; bytes a character
        cmp.l   #2,d0
        blo     .start
        move.w  (a0),d4                 ; d4 = the mark, if it is wide
        cmp.w   #BYTE_ORDER_MARK,d4
        beq     .wide
        cmp.w   #SWAPPED_MARK,d4
        bne     .start
.wide:  moveq   #2,d2
        addq.l  #2,a0
        subq.l  #2,d0
.start: moveq   #0,d3                   ; the character before
        moveq   #0,d5                   ; set within a comment
        bra     .more
.next:  bsr     .read
        exg     d1,d3
        cmp.w   #LF,d3
        bne     .not_lf
        cmp.w   #CR,d1
        beq     .more
.end_line:
        clr.b   (a1)+
        moveq   #0,d5
        bra     .more
.not_lf:
        cmp.w   #CR,d3
        beq     .end_line
        cmp.w   #'#',d3
        seq     d1
        or.b    d1,d5
        bne     .more
        bsr     plain_character
        move.b  d1,(a1)+
.more:  sub.l   d2,d0
        bpl     .next
        clr.b   (a1)+
        move.b  #END_OF_FILE,(a1)
        movem.l (sp)+,d2-d5
        rts

.read:  moveq   #0,d1
        move.b  (a0)+,d1
        cmp.w   #1,d2
        beq     .done
        lsl.w   #8,d1
        move.b  (a0)+,d1
        cmp.w   #SWAPPED_MARK,d4
        bne     .done
        rol.w   #8,d1
.done:  rts

; In:  d3.w = a character
; Out: d1.b = what stands for it
; Changes no other register.
plain_character:
        moveq   #'?',d1
        cmp.w   #END_OF_FILE,d3
        bls     .done                   ; damage must not pass for the end of a line
        cmp.w   #$ff,d3
        bhi     .done
        moveq   #' ',d1
        cmp.b   #NO_BREAK_SPACE,d3
        beq     .done
        cmp.b   #UTF8_LEAD,d3
        beq     .done
        move.b  d3,d1
.done:  rts
