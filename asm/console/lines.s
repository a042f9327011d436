; Standard input as lines.
;
; Offers: open_lines, read_line

LONGEST_LINE    equ     8192
INPUT_BLOCK     equ     1024
LINE_ROOM       equ     LONGEST_LINE+2  ; and a CR and the zero byte
LINES_MEMORY    equ     LINE_ROOM+INPUT_BLOCK

LINE_READ       equ     0
LINE_TOO_LONG   equ     1
LINE_NONE_LEFT  equ     -1

        VARS
line_buffer:    ds.l    1
input_reader:   ds.l    1
input_next:     ds.l    1
input_left:     ds.w    1
input_ended:    ds.b    1

        ROUTINES

; In:  a0 = LINES_MEMORY bytes to work in
;      a1 = a routine that reads up to d0.l bytes to a0, and returns how many in d0.l
open_lines:
        move.l  a1,input_reader(a5)
        move.l  a0,line_buffer(a5)
        rts

; Read up to the next line feed or the end of input.
; Out: d0.w = LINE_READ and a0 = the line as a string, or LINE_TOO_LONG, or LINE_NONE_LEFT;
;      N and Z are set from d0
read_line:
        movem.l d2-d3/a2,-(sp)
        movea.l line_buffer(a5),a2
        moveq   #0,d2                   ; length
        moveq   #0,d3                   ; the last character
.next:  bsr     read_character
        bmi     .input_ended
        cmp.b   #LF,d0
        beq     .line_ended
        move.b  d0,d3
        bne     .keep
        moveq   #'?',d0                 ; a zero byte would hide the rest of the line
.keep:  addq.l  #1,d2
        cmp.l   #LINE_ROOM,d2
        bhs     .next
        move.b  d0,(a2)+
        bra     .next
.input_ended:
        moveq   #LINE_NONE_LEFT,d0
        tst.l   d2
        beq     .done
.line_ended:
        clr.b   (a2)
        cmp.b   #CR,d3
        bne     .measure
        subq.l  #1,d2
.measure:
        moveq   #LINE_TOO_LONG,d0
        cmp.l   #LONGEST_LINE,d2
        bhi     .done
        movea.l line_buffer(a5),a0
        bsr     skip_byte_order_mark
        moveq   #LINE_READ,d0
.done:  tst.w   d0
        movem.l (sp)+,d2-d3/a2
        rts

; Out: d0.w = the next byte; N set at the end of input
read_character:
        subq.w  #1,input_left(a5)
        bpl     .take
        tst.b   input_ended(a5)         ; a console would wait for more after its end
        bne     .ended
        movea.l line_buffer(a5),a0
        lea     LINE_ROOM(a0),a0
        move.l  a0,input_next(a5)
        moveq   #1,d0                   ; reading a pipe further ahead could wait for ever
        tst.b   batch_wanted(a5)
        beq     .fill
        move.w  #INPUT_BLOCK,d0
.fill:  movea.l input_reader(a5),a1
        jsr     (a1)
        subq.l  #1,d0
        move.w  d0,input_left(a5)
        bpl     .take
        st      input_ended(a5)
.ended: moveq   #-1,d0
        rts
.take:  movea.l input_next(a5),a0
        addq.l  #1,input_next(a5)
        moveq   #0,d0
        move.b  (a0),d0
        tst.w   d0
        rts
