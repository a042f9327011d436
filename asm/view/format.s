; Turning a text's number and its inserts into a line of characters.
;
; Offers: text_at, text_string, format_line, line_text
; Lends: line_text

; What a field shows.
        rsreset
SHOW_TEXT       rs.w    1
SHOW_INK        rs.b    1
SHOW_PAPER      rs.b    1
SHOW_A          rs.w    1               ; to insert: a number, a text or an offset from a5
SHOW_B          rs.w    1
SHOW_SIZE       rs.b    0

LIT_PENS        equ     PEN_BLACK<<8|PEN_GOLD   ; ink and paper of a chosen row

        VARS
line_text:      ds.b    2*ROW_BYTES

; TEXT_FOR index,name: a row for text_at.
TEXT_FOR macro
        ROW     \1
        dc.w    TEXT_\2
        endm

        ROUTINES

; In:  a0 = a table of texts, d0.w = index
; Out: d0.w = text
; Changes no other register.
text_at:
        add.w   d0,d0
        move.w  (a0,d0.w),d0
        rts

; In:  d0.w = text
; Out: a0 = its string in the current language
; Changes only d0 and a0.
text_string:
        mulu    #LANGUAGE_COUNT,d0
        add.w   language_setting(a5),d0
        add.w   d0,d0
        lea     text_offsets,a0
        move.w  (a0,d0.w),d0
        lea     text_strings,a0
        adda.w  d0,a0
        rts

; Write a field's characters into line_text. The generator has checked that they fit.
; In:  a0 = what the field shows, d0.w = its columns
; Out: d0.w = how many characters
format_line:
        movem.l d2/a2-a4,-(sp)
        move.w  d0,d2
        movea.l a0,a2
        move.w  SHOW_TEXT(a2),d0
        bsr     text_string
        movea.l a0,a3
        lea     line_text(a5),a1
        suba.l  a4,a4                   ; where the part to push right begins
        bra     .next
.plain: move.b  d1,(a1)+
.next:  move.b  (a3)+,d1
        cmp.b   #INSERT_PUSH_RIGHT,d1
        bhi     .plain
        bne     .insert
        movea.l a1,a4
        bra     .next
.insert:
        move.w  SHOW_A(a2),d0
        lea     (a5,d0.w),a0
        cmp.b   #INSERT_STRING,d1
        beq     .string
        subq.b  #INSERT_NUMBER_A,d1
        bmi     .ended
        lsr.b   #1,d1
        bcc     .chosen
        move.w  SHOW_B(a2),d0
.chosen:
        tst.b   d1
        bne     .text
        bsr     print_number
        bra     .next
.text:  bsr     text_string
.string:
        bsr     print_string
        bra     .next

.ended: lea     line_text(a5),a2
        move.w  a1,d0
        sub.w   a2,d0
        move.l  a4,d1
        beq     .done
        lea     (a2,d2.w),a0
.push:  move.b  -(a1),-(a0)
        cmpa.l  a4,a1
        bhi     .push
        bra     .gap
.space: move.b  #' ',-(a0)
.gap:   cmpa.l  a4,a0
        bhi     .space
        move.w  d2,d0
.done:  movem.l (sp)+,d2/a2-a4
        rts

        ASSERT  (INSERT_NUMBER_B=2)&(INSERT_TEXT_A=3)&(INSERT_TEXT_B=4)
