; The squares of an L, as they are drawn or tapped one after another.
;
; Offers: forget_stroke, restart_stroke, extend_stroke, shorten_stroke, drop_first_square,
;         placement_of_stroke, square_after_stroke, stroke, stroke_length, stroke_squares,
;         stroke_was_blocked

        VARS
stroke:         ds.b    L_SQUARES
stroke_length:  ds.w    1
stroke_squares: ds.w    1
stroke_was_blocked: ds.b 1              ; it has crossed another piece

        ROUTINES

; Changes no register.
forget_stroke:
        clr.w   stroke_length(a5)
        clr.w   stroke_squares(a5)
        sf      stroke_was_blocked(a5)
        rts

; In:  d0.w = its first square
restart_stroke:
        bsr     forget_stroke
        ; falls through

; Going back to a square rubs out what came after it. An unsteady hand may cross another piece,
; or slip past the fourth square, without harm.
; In:  d0.w = square
extend_stroke:
        lea     stroke(a5),a0
        move.w  stroke_squares(a5),d1
        movea.w stroke_length(a5),a1
        btst    d0,d1
        bne     .rub_out
        cmpa.w  #L_SQUARES,a1
        beq     .done
        move.w  obstacles(a5),d1
        btst    d0,d1
        bne     .blocked
        move.b  d0,(a0,a1.w)
        move.w  stroke_squares(a5),d1
        bset    d0,d1
        addq.w  #1,a1
        bra     .store
.blocked:
        st      stroke_was_blocked(a5)
        rts
.rub_out:
        move.w  d2,-(sp)
.last:  move.b  -1(a0,a1.w),d2
        cmp.b   d0,d2
        beq     .rubbed
        bclr    d2,d1
        subq.w  #1,a1
        bra     .last
.rubbed:
        move.w  (sp)+,d2
.store: move.w  a1,stroke_length(a5)
        move.w  d1,stroke_squares(a5)
.done:  rts

; Rub out one of its squares, and what came after it.
; In:  d0.w = square
shorten_stroke:
        bsr     extend_stroke
        bra     drop_square

drop_first_square:
        move.l  stroke(a5),d0
        rol.l   #8,d0
        move.l  d0,stroke(a5)
        ; falls through

; In:  d0.b = the square that the stroke no longer has
drop_square:
        move.w  stroke_squares(a5),d1
        bclr    d0,d1
        move.w  d1,stroke_squares(a5)
        subq.w  #1,stroke_length(a5)
        rts

; In:  d0.b = placement
; Out: d0.w = as a set, the next square of its path, if the stroke has followed that from either
;      end; otherwise none
square_after_stroke:
        bsr     path_of
        moveq   #1,d0
        cmp.w   #L_SQUARES,stroke_length(a5)
        beq     .none
        move.b  stroke(a5),d1
        cmp.b   (a0),d1
        beq     .follow
        addq.l  #L_SQUARES-1,a0
        moveq   #-1,d0
.follow:
        lea     stroke(a5),a1
        move.w  stroke_length(a5),d1
        subq.w  #1,d1
.square:
        cmpm.b  (a0)+,(a1)+
        lea     -1(a0,d0.w),a0
        dbne    d1,.square
        bne     .none
        move.b  (a0),d1
        moveq   #0,d0
        bset    d1,d0
        rts
.none:  moveq   #0,d0
        rts

; A quick hand cuts the corner, so three squares will do if only one L has them.
; Out: d0.w = placement; NONE and N set if the stroke is no L
placement_of_stroke:
        movem.l d2-d3,-(sp)
        moveq   #NONE,d0
        cmp.w   #L_SQUARES-1,stroke_length(a5)
        blo     .done
        lea     placement_squares+2*PLACEMENT_COUNT,a0
        move.w  stroke_squares(a5),d2
        moveq   #PLACEMENT_COUNT-1,d1
.placement:
        move.w  -(a0),d3
        and.w   d2,d3
        cmp.w   d2,d3
        bne     .next
        tst.w   d0
        bpl     .several
        move.w  d1,d0
.next:  dbra    d1,.placement
        bra     .done
.several:
        moveq   #NONE,d0
.done:  movem.l (sp)+,d2-d3
        tst.w   d0
        rts
