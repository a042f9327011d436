; Draws: at the third repetition, or at the move limit once nobody has a forced win.
;
; Offers: judge_ending, is_drawn, note_occurrences, limit_in_moves, occurrences

REPETITIONS     equ     3

        VARS
occurrences:    ds.w    1               ; of the position on the board; 0 if repeats do not matter

        ROUTINES

; See whether the move just recorded has drawn the game.
judge_ending:
        cmp.w   #ENDING_NONE,history_ending(a5)
        beq     .done
        tst.w   people(a5)
        beq     .open                   ; a demo is endless
        bsr     count_occurrences
        move.w  d0,d1
        moveq   #ENDING_REPETITION,d0
        cmp.w   #REPETITIONS,d1
        bhs     set_ending
        bsr     limit_in_moves
        beq     .open
        add.w   d0,d0
        cmp.w   history_ply(a5),d0
        bhi     .open
        bsr     current_grade
        cmp.w   #GRADE_DRAW,d0
        bne     .open
        moveq   #ENDING_LIMIT,d0
        bra     set_ending
.open:  moveq   #ENDING_OPEN,d0
        bra     set_ending
.done:  rts

; Out: Z set if the game stands at the ply where it was drawn
; Changes only d0.
is_drawn:
        cmp.w   #ENDING_REPETITION,history_ending(a5)
        blo     .done
        move.w  history_ply(a5),d0
        cmp.w   history_length(a5),d0
.done:  rts

note_occurrences:
        clr.w   occurrences(a5)
        cmp.w   #ENDING_NONE,history_ending(a5)
        beq     .done
        tst.w   people(a5)
        beq     .done
        bsr     count_occurrences
        move.w  d0,occurrences(a5)
.done:  rts

; Out: d0.w = moves for each side; 0 and Z set if there is no limit
; Changes only d0 and a0.
limit_in_moves:
        move.w  move_limit_setting(a5),d0
        lea     move_limits,a0
        move.b  (a0,d0.w),d0
        rts

        TABLES
move_limits:
        ROWS    0
        ROW     MOVE_LIMIT_SETTING_20
        dc.b    20
        ROW     MOVE_LIMIT_SETTING_50
        dc.b    50
        ROW     MOVE_LIMIT_SETTING_NONE
        dc.b    0
        END_ROWS MOVE_LIMIT_SETTING_VALUES
