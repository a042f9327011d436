; The clicks that begin on the L's corner. The first picks the L up, as in 1994, but the player may
; be clicking the four squares of a new place. That is settled by the third click at the latest.
;
; Offers: forget_clicks, note_first_click, note_click, is_second_click_beside, stroke_from_clicks

CLICKS_TO_SETTLE equ    3

        VARS
clicks:         ds.b    CLICKS_TO_SETTLE
        even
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
; Out: d0.w = how many clicks there are, all on one new place; otherwise 0
note_click:
        move.w  click_count(a5),d1
        beq     .left
        cmp.w   #CLICKS_TO_SETTLE,d1
        beq     .left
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

; Out: Z set if it is next to the first
; Changes only d0.
is_second_click_beside:
        move.b  clicks(a5),d0
        sub.b   clicks+1(a5),d0
        bpl     .apart
        neg.b   d0
.apart: cmp.b   #1,d0
        beq     .done
        cmp.b   #BOARD_SIDE,d0
.done:  rts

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
