; The computer's choice of move.
;
; Offers: prepare_engine, choose_styled_move, choose_hint

NO_MOVE         equ     -1
PERFECT_LEVEL   equ     LEVEL_COUNT-1

        ROUTINES

; Build the engine's working tables. Call once, before any other routine of the engine.
prepare_engine:
        bsr     prepare_moves
        bra     prepare_field

; In:  d0.w = position
; Out: as choose_move
choose_hint:
        moveq   #PERFECT_LEVEL,d1
        ; falls through

; Pick uniformly among the moves that a level rates best.
; In:  d0.w = position, d1.w = level
; Out: d0.w = move; NO_MOVE and N set if the position is blocked
choose_move:
        movea.w #STYLE_PLAIN,a0
        ; falls through

; As choose_move, but a style picks among those moves.
; In:  also a0.w = style
choose_styled_move:
        movem.l d2-d4,-(sp)
        move.w  a0,d4
        move.w  d0,d2
        move.w  d1,d0
        bsr     draw_sight
        move.w  d0,d3
        move.w  d2,d0
        bsr     grade_of
        bsr     best_move_grade
        bmi     .done
        move.w  d3,d1
        bsr     lowest_acceptable_grade
        move.w  d0,d1
        move.w  d2,d0
        bsr     find_moves
        move.w  d4,d1
        bsr     pick_found_move
        tst.w   d0
.done:  movem.l (sp)+,d2-d4
        rts

; Draw how far a level sees on this move.
; In:  d0.w = level
; Out: d0.w = plies
draw_sight:
        lsl.w   #LEVEL_SHIFT,d0
        lea     levels,a0
        adda.w  d0,a0
        bsr     random_word
        rol.w   #2,d0
        moveq   #3,d1
        and.w   d0,d1                   ; the top two bits: a quarter
        moveq   #0,d0
        move.b  LEVEL_FAR_SIGHT(a0),d0
        cmp.b   LEVEL_QUARTERS(a0),d1
        blo     .done
        move.b  LEVEL_NEAR_SIGHT(a0),d0
.done:  rts

; All moves from this grade up look equally good to a player who sees so far.
; In:  d0.w = the best move's grade, d1.w = plies seen
; Out: d0.w = grade
lowest_acceptable_grade:
        lsr.w   #1,d1                   ; a loss is seen below this grade; X = an odd ply over
        movea.w d1,a0
        addx.w  d0,d1
        cmp.w   #GRADE_BLOCKED,d1
        bhi     .done                   ; the best move is a win in sight
        cmp.w   a0,d0
        blo     .done                   ; every move is a loss in sight
        move.w  a0,d0
.done:  rts
