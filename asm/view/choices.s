; The marks on what a person can choose next: dots, or the coach's signs for the best result that is
; still possible from there. Each routine takes a4 = the squares, and may change d2 to d4 too.
;
; Offers: describe_choices

        ROUTINES

describe_choices:
        tst.w   stroke_squares(a5)
        bne     describe_room
        cmp.w   #PHASE_CARRY,phase(a5)
        beq     describe_room
        bsr     is_coached
        bne     do_nothing
        cmp.w   #PHASE_HELD,phase(a5)
        beq     describe_disc_squares
        moveq   #2-1,d2
.disc:  lea     disc_grades+1(a5),a0
        adda.w  d2,a0
        move.b  (a0,d2.w),d1
        lea     discs(a5),a0
        move.b  (a0,d2.w),d0
        cmp.w   held_disc(a5),d2
        bne     .sign
        lea     turn_layout+LAYOUT_DISC_1(a5),a0
        cmp.b   (a0,d2.w),d0
        beq     .sign
        ext.w   d0                      ; one that has been moved shows what it does there
        lea     square_grades(a5),a0
        move.b  (a0,d0.w),d1
.sign:  bsr     sign_square
        dbra    d2,.disc
        rts

describe_disc_squares:
        moveq   #SQUARE_COUNT-1,d2
.square:
        lea     square_grades(a5),a0
        move.b  (a0,d2.w),d1
        bmi     .next
        move.w  d2,d0
        bsr     sign_square
.next:  dbra    d2,.square
        rts

; In:  d0.b = square, d1.b = grade
sign_square:
        bsr     wanted_square
        move.b  d1,d0
        bsr     result_of_grade
        add.b   #STENCIL_LOSES,d0
        ; falls through

; In:  a0 = a square, d0.b = stencil
; Changes no register.
mark_square:
        move.b  d0,SQUARE_MARK(a0)
        move.b  #PEN_BLACK,SQUARE_MARK+1(a0)
        cmp.w   #TILE_VACATED,SQUARE_TILE(a0)
        bls     .done
        move.b  #PEN_WHITE,SQUARE_MARK+1(a0)
.done:  rts

; Where the L's corner can go; or, for the pointer, where a drawing can go on.
describe_room:
        movem.l d5-d6,-(sp)
        clr.l   -(sp)                   ; the squares of each result
        clr.l   -(sp)
        move.w  stroke_squares(a5),d4
        seq     d5                      ; d5 is set for corners
        bne     .coach
        bsr     is_to_be_drawn
        sne     d5
.coach: bsr     is_coached
        seq     d6
        lea     places(a5),a0
        lea     place_results(a5),a1
        move.w  place_count(a5),d2
        moveq   #0,d1
        bra     .more
.place: move.w  SPOT_SQUARES(a0),d3
        tst.b   d5
        beq     .covers
        move.b  SPOT_GRIP(a0),d0
        lsr.b   #ORIENTATION_BITS,d0
        moveq   #0,d3
        bset    d0,d3
        bra     .add
.covers:
        move.w  d4,d0
        and.w   d3,d0
        cmp.w   d4,d0
        bne     .next
.add:   move.b  SPOT_PLACEMENT(a0),d1
        move.b  (a1,d1.w),d1
        and.b   d6,d1
        add.w   d1,d1
        or.w    d3,(sp,d1.w)
.next:  addq.l  #SPOT_SIZE,a0
.more:  dbra    d2,.place

        moveq   #-1,d4                  ; d4 = the squares to mark
        tst.b   d5
        bne     .mark
        tst.w   stroke_squares(a5)
        bne     .mark
        move.b  carried(a5),d0
        bsr     squares_of_placement
        eor.w   d0,d4
.mark:  moveq   #STENCIL_FITS,d0
        tst.b   d6
        beq     .last
        moveq   #STENCIL_WINS,d0
        move.w  2*RESULT_WINS(sp),d3
        bsr     mark_squares
        moveq   #STENCIL_HOLDS,d0
        move.w  2*RESULT_HOLDS(sp),d3
        bsr     mark_squares
        moveq   #STENCIL_LOSES,d0
.last:  move.w  2*RESULT_LOSES(sp),d3
        bsr     mark_squares
        addq.l  #8,sp
        and.b   d6,d5
        movem.l (sp)+,d5-d6             ; leaves the condition codes alone
        beq     do_nothing
        ; falls through

; On the corner of the carried L, the sign of its own place stands for the grip.
sign_carried:
        move.w  best_grade(a5),d1
        bmi     do_nothing
        move.w  cursor(a5),d0
        bsr     sign_square
        clr.w   SQUARE_TOP(a0)
        rts

; In:  d0.b = stencil, d3.w = squares, d4.w = those that may be marked
; Out: d4.w = without the ones that were
mark_squares:
        and.w   d4,d3
        beq     .done
        eor.w   d3,d4
        movea.l a4,a0
.square:
        lsr.w   #1,d3
        bcc     .next
        bsr     mark_square
.next:  addq.l  #SQUARE_SIZE,a0
        tst.w   d3
        bne     .square
.done:  rts
