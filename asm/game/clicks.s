; The clicks that begin on the L's corner. The first picks the L up, but a player who goes on along
; a new place is clicking its four squares.
;
; Offers: forget_clicks, note_first_click, note_click, stroke_from_clicks

        VARS
clicks:         ds.b    L_SQUARES
click_count:    ds.w    1
clicked_squares: ds.w   1

        ROUTINES

; Changes no register.
forget_clicks:
        clr.w   click_count(a5)
        rts

; In:  d0.w = square
note_first_click:
        clr.w   click_count(a5)
        clr.w   clicked_squares(a5)
        bra     add_click

; In:  d0.w = square
; Out: d0.w = how many clicks have gone along a new place; 0 once they have left it
note_click:
        move.w  click_count(a5),d1
        beq     .left
        lea     clicks-1(a5),a0
        move.b  (a0,d1.w),d1
        sub.w   d0,d1
.size:  neg.w   d1
        bmi     .size
        cmp.w   #1,d1
        beq     .beside
        cmp.w   #BOARD_SIDE,d1
        bne     .left
.beside:
        move.w  clicked_squares(a5),d1
        btst    d0,d1
        bne     .left
        bsr     add_click
        move.w  clicked_squares(a5),d0
        bsr     has_place_over
        beq     .count
.left:  bsr     forget_clicks
.count: move.w  click_count(a5),d0
        rts

; In:  d0.w = square
add_click:
        lea     clicks(a5),a0
        adda.w  click_count(a5),a0
        move.b  d0,(a0)
        addq.w  #1,click_count(a5)
        moveq   #0,d1
        bset    d0,d1
        or.w    d1,clicked_squares(a5)
        rts

stroke_from_clicks:
        movem.l d2/a2,-(sp)
        bsr     forget_stroke
        lea     clicks(a5),a2
        move.w  click_count(a5),d2
        bra     .more
.click: moveq   #0,d0
        move.b  (a2)+,d0
        bsr     extend_stroke
.more:  dbra    d2,.click
        movem.l (sp)+,d2/a2
        bra     forget_clicks
