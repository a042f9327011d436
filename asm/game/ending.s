; How a game ends: by a block; or by its draw rule, at the third repetition, or at the move limit
; once nobody has a forced win.
;
; Offers: judge_ending, can_be_drawn, has_draw, has_result, is_over, is_drawn, last_is_blocked,
;         note_occurrences, limit_in_moves, occurrences

REPETITIONS     equ     3

        VARS
occurrences:    ds.w    1               ; of the position on the board; 0 if repeats do not matter

        ROUTINES

; See whether the move just added has drawn the game.
judge_ending:
        cmp.b   #ENDING_PLAYED_ON,terms+TERM_ENDING(a5)
        beq     do_nothing
        bsr     note_occurrences
        moveq   #ENDING_REPETITION,d0
        cmp.w   #REPETITIONS,occurrences(a5)
        bhs     set_ending
        bsr     limit_in_moves
        add.w   d0,d0
        beq     .open
        cmp.w   history_ply(a5),d0
        bhi     .open
        bsr     current_grade
        cmp.w   #GRADE_DRAW,d0
        bne     .open
        moveq   #ENDING_LIMIT,d0
        bra     set_ending
.open:  moveq   #ENDING_OPEN,d0
        bra     set_ending

note_occurrences:
        clr.w   occurrences(a5)
        bsr     can_be_drawn
        bne     .done
        bsr     count_occurrences
        move.w  d0,occurrences(a5)
.done:  rts

; The rest change only d0 and a0.

; Out: d0.w = moves for each side; 0 and Z set if there is no limit
limit_in_moves:
        moveq   #0,d0
        move.b  terms+TERM_DRAW_RULE(a5),d0
        lea     move_limits,a0
        move.b  (a0,d0.w),d0
        rts

; Out: Z set if the game has a draw rule, and has not been played on past it
can_be_drawn:
        moveq   #1,d0
        cmp.b   #ENDING_PLAYED_ON,terms+TERM_ENDING(a5)
        beq     .answer
        move.b  terms+TERM_DRAW_RULE(a5),d0
        cmp.b   #DRAW_RULE_NEVER,d0
        sls     d0                      ; or unknown
.answer:
        tst.b   d0
        rts

        ASSERT  (DRAW_RULE_UNKNOWN=0)&(DRAW_RULE_NEVER=1)

; Out: Z set if the game stands at the ply where it was drawn
is_drawn:
        move.w  history_ply(a5),d0
        cmp.w   history_length(a5),d0
        beq     has_draw
        rts

; Out: Z set if the game stands at its last ply, and has ended there
is_over:
        move.w  history_ply(a5),d0
        cmp.w   history_length(a5),d0
        beq     has_result
        rts

; Out: Z set if the game's last ply ends it, undone or not
has_result:
        bsr     has_draw
        bne     last_is_blocked
        rts

; Out: Z set if its last position is blocked
last_is_blocked:
        move.w  history_length(a5),d0
        bsr     position_at_ply
        bsr     grade_of
        cmp.w   #GRADE_BLOCKED,d0
        rts

; Out: Z set if its last ply draws it
has_draw:
        cmp.b   #ENDING_REPETITION,terms+TERM_ENDING(a5)
        beq     .done
        cmp.b   #ENDING_LIMIT,terms+TERM_ENDING(a5)
.done:  rts

; MOVE_LIMIT rule,moves
MOVE_LIMIT macro
        ROW     DRAW_RULE_\1
        dc.b    \2
        endm

        TABLES
move_limits:
        ROWS    0
        MOVE_LIMIT UNKNOWN,0
        MOVE_LIMIT NEVER,0
        MOVE_LIMIT REPETITION,0
        MOVE_LIMIT 20,20
        MOVE_LIMIT 50,50
        END_ROWS DRAW_RULE_VALUES
