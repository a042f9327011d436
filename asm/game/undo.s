; Going back and forth in the history.
;
; Offers: undo_half_move, undo_turn, redo_turn, retry, play_past_draw

        ROUTINES

; Take back a half-made move if there is one, and otherwise a turn.
undo_half_move:
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     restart_turn
        move.b  carried(a5),d0
        cmp.b   turn_layout+LAYOUT_MOVER(a5),d0
        bne     restart_turn
        tst.b   l_follows(a5)
        bne     restart_turn
        ; falls through

; Go back to a person's last turn.
undo_turn:
        move.w  history_ply(a5),d1
.ply:   subq.w  #1,d1
        bmi     refuse
        bsr     is_passed_over
        bne     .ply
        bsr     stop_counting
        move.w  d1,d0
        bra     play_from

; Go forward to a person's next turn, as far as the history reaches.
redo_turn:
        move.w  history_ply(a5),d1
        cmp.w   history_length(a5),d1
        beq     refuse
.ply:   addq.w  #1,d1
        cmp.w   history_length(a5),d1
        beq     .found
        bsr     is_passed_over
        bne     .ply
.found: move.w  d1,d0
        bra     play_from

; From here on the game is played as de Bono made it, with no draws.
play_past_draw:
        moveq   #ENDING_NONE,d0
        bsr     set_ending
        bra     play_on

; In:  d1.w = ply
; Out: Z clear if undo and redo pass over it; in a demo they stop at each
; Changes only d0 and a0.
is_passed_over:
        tst.w   people(a5)
        beq     .done
        move.w  d1,d0
        bsr     side_at_ply
        bra     controller_of
.done:  rts

; Take back the mistake that the coach has stopped, and give the answer if it is due.
retry:  move.w  history_ply(a5),d0
        subq.w  #1,d0
        bsr     seek_ply
        bsr     mark_unsaved
        bsr     restart_turn
        cmp.w   #MODE_PERSON,mode(a5)
        bne     .done
        bsr     answer_is_due
        bcc     show_hint
.done:  rts
