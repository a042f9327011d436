; What is drawn over the pieces and the empty squares. Throughout, a4 = the squares, with their
; tiles. The routines named describe_ may change d2 to d4 too.
;
; Offers: describe_marks, is_to_be_drawn, set_on_squares, parts_of, wanted_square

DIAGONALS       equ     2*BOARD_SIDE    ; and one step of rest

        ROUTINES

describe_marks:
        bsr     describe_last_move
        TEST_MODE TAKES_PIECES
        beq     .person
        cmp.w   #MODE_REVIEW,mode(a5)
        beq     describe_hint
        TEST_MODE IS_AFTER_PLAY
        beq     describe_ending
        TEST_MODE IS_A_TURN
        bne     do_nothing
        cmp.w   #PACE_SETTING_SLOW,pace_setting(a5)
        beq     describe_hand
        rts
.person:
        bsr     describe_hint
        tst.b   carried_fits(a5)
        beq     .hand
        tst.w   stroke_squares(a5)
        bne     .stroke
        bsr     is_to_be_drawn
        beq     describe_choices
.hand:  bsr     describe_hand
.stroke:
        move.w  stroke_squares(a5),d0
        move.w  #STENCIL_DRAWN<<8|PEN_WHITE,d1
        lea     SQUARE_TOP(a4),a1
        bsr     set_on_squares
        bra     describe_choices

; Out: Z set if the L lies at rest, for the pointer to draw it
; Changes no register.
is_to_be_drawn:
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     .done
        cmp.w   #DEVICE_MOUSE,device(a5)
        blo     .done
        tst.b   l_follows(a5)
.done:  rts

; The empty squares that the last L has left, and where a disc has gone from and to.
describe_last_move:
        move.w  previous_position(a5),d0
        bmi     .done
        bsr     layout_of
        move.l  d0,-(sp)
        moveq   #PEN_RED,d2
        cmp.w   #BLUE,turn_side(a5)
        beq     .pen
        moveq   #PEN_BLUE,d2
.pen:   move.b  LAYOUT_MOVER(sp),d0
        bsr     parts_of
        moveq   #L_SQUARES-1,d1
.part:  move.b  (a1),d0
        bsr     wanted_square
        cmp.w   #TILE_EMPTY,SQUARE_TILE(a0)
        bne     .covered
        move.b  #STENCIL_LEFT,SQUARE_TRACE(a0)
        move.b  d2,SQUARE_TRACE+1(a0)
.covered:
        addq.l  #2,a1
        dbra    d1,.part
        move.l  (sp)+,d0
        move.w  turn_layout+LAYOUT_DISC_1(a5),d1
        bsr     describe_disc_move
.done:  rts

; Ring the squares that a disc moves from and to, unless an L is there.
; In:  d0.w and d1.w = the discs before and after, d2.w = pen
describe_disc_move:
        moveq   #0,d3
        bsr     .toggle
        move.w  d1,d0
        bsr     .toggle
        or.w    #STENCIL_RING<<8,d2
        movea.l a4,a0
.square:
        lsr.w   #1,d3
        bcc     .next
        cmp.w   #TILE_DISC,SQUARE_TILE(a0)
        bhi     .next
        move.w  d2,SQUARE_TRACE(a0)
.next:  addq.l  #SQUARE_SIZE,a0
        tst.w   d3
        bne     .square
        rts
.toggle:
        bchg    d0,d3
        lsr.w   #8,d0
        bchg    d0,d3
        rts

describe_hint:
        tst.b   has_hint(a5)
        beq     do_nothing
        move.b  hinted_layout+LAYOUT_OTHER(a5),d0
        move.b  carried(a5),d1
        cmp.w   #MODE_REVIEW,mode(a5)
        bne     .compare
        move.b  turn_layout+LAYOUT_OTHER(a5),d1
.compare:
        cmp.b   d1,d0
        beq     .disc                   ; the L is there already
        moveq   #PEN_WHITE,d2
        moveq   #SQUARE_TRACE,d3
        bsr     describe_ghost
.disc:  move.w  hinted_layout+LAYOUT_DISC_1(a5),d0
        move.w  hinted_discs(a5),d1
        moveq   #PEN_WHITE,d2
        bra     describe_disc_move

; The hovering L, the grip, the cursor or the held disc.
describe_hand:
        tst.b   carried_fits(a5)
        beq     .hovering
        move.w  cursor(a5),d0
        bsr     wanted_square
        move.w  #STENCIL_GRIP<<8|PEN_WHITE,SQUARE_TOP(a0)
        cmp.w   #PHASE_DISCS,phase(a5)
        blo     .done
        beq     .cursor
        move.b  #STENCIL_GHOST_DISC,SQUARE_TOP(a0)
        cmp.w   #TILE_VACATED,SQUARE_TILE(a0)
        bhi     .done                   ; over another piece
        move.w  #TILE_LIFTED_DISC,SQUARE_TILE(a0)
.cursor:
        move.b  #STENCIL_CURSOR,SQUARE_TOP(a0)
        tst.b   blink_on(a5)
        beq     .done
        move.b  #PEN_BLACK,SQUARE_TOP+1(a0)
.done:  rts
.hovering:
        moveq   #PEN_BLUE,d2
        cmp.w   #BLUE,turn_side(a5)
        beq     .pen
        moveq   #PEN_RED,d2
.pen:   moveq   #SQUARE_TOP,d3
        move.b  carried(a5),d0
        ; falls through

; In:  d0.b = placement, d2.b = pen, d3.w = layer
describe_ghost:
        bsr     parts_of
        moveq   #L_SQUARES-1,d1
.part:  move.b  (a1)+,d0
        bsr     wanted_square
        moveq   #STENCIL_GHOST,d0
        add.b   (a1)+,d0
        move.b  d0,(a0,d3.w)
        move.b  d2,1(a0,d3.w)
        dbra    d1,.part
        rts

; A wave crosses the board twice, unless a lone person has lost.
describe_ending:
        move.w  moment(a5),d2
        cmp.w   #MOMENT_STEPS,d2
        beq     .afterwards
        move.w  #STENCIL_EQUAL<<8|PEN_WHITE,d1
        cmp.w   #MODE_DRAWN,mode(a5)
        beq     .wave
        cmp.w   #MODE_OVER,mode(a5)
        bne     .stars
        bsr     lone_person_has_lost
        beq     describe_stars
.stars: move.w  #STENCIL_STAR<<8|PEN_WHITE,d1
.wave:  and.w   #DIAGONALS-1,d2
        add.w   d2,d2
        lea     diagonals,a0
        move.w  (a0,d2.w),d0
        lea     SQUARE_TOP(a4),a1
        bra     set_on_squares
.afterwards:
        cmp.w   #MODE_DRAWN,mode(a5)
        bne     describe_stars
        move.b  turn_layout+LAYOUT_MOVER(a5),d0
        bsr     .equal
        move.b  turn_layout+LAYOUT_OTHER(a5),d0
.equal: bsr     grip_of
        bsr     wanted_square
        move.w  #STENCIL_EQUAL<<8|PEN_WHITE,SQUARE_TOP(a0)
        rts

; On the L that has blocked the other.
describe_stars:
        cmp.w   #GRADE_BLOCKED,turn_grade(a5)
        bne     do_nothing
        tst.b   blink_on(a5)
        beq     do_nothing
        move.b  turn_layout+LAYOUT_OTHER(a5),d0
        bsr     squares_of_placement
        move.w  #STENCIL_STAR<<8|PEN_GOLD,d1
        lea     SQUARE_TOP(a4),a1
        ; falls through

; In:  d0.w = squares, d1.w = a word for each, a1 = its place in the first square
set_on_squares:
        lsr.w   #1,d0
        bcc     .next
        move.w  d1,(a1)
.next:  addq.l  #SQUARE_SIZE,a1
        tst.w   d0
        bne     set_on_squares
        rts

; In:  d0.b = placement
; Out: a1 = its four squares, each followed by its part
; Changes only d0 and a1.
parts_of:
        ext.w   d0
        lsl.w   #3,d0
        lea     placement_parts,a1
        adda.w  d0,a1
        rts

; In:  d0.b = square
; Out: a0 = what it is to show; d0.w has a clear top byte
; Changes only d0 and a0.
wanted_square:
        ext.w   d0
        lsl.w   #3,d0
        lea     (a4,d0.w),a0
        rts

        TABLES
diagonals:      dc.w    0,$0001,$0012,$0124,$1248,$2480,$4800,$8000

        ASSERT  (*-diagonals)=2*DIAGONALS
        ASSERT  (TILE_EMPTY<TILE_VACATED)&(TILE_VACATED<TILE_DISC)&(TILE_DISC<TILE_BLUE)
