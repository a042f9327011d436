; Going back and forth in the history.
;
; Offers: undo_half_move, undo_turn, redo_turn, retry, play_past_draw

        ROUTINES

; Take back a half-made move if there is one, and otherwise a turn.
undo_half_move:
        bsr     is_at_rest
        bne     restart_turn
        ; falls through

; Go back to a person's last turn.
undo_turn:
        moveq   #ALLOWS_UNDO,d1
        bsr     is_allowed
        bne     refuse
        movea.w history_ply(a5),a1
.ply:   subq.w  #1,a1
        move.w  a1,d0
        bmi     refuse
        bsr     is_stopping_place
        bne     .ply
        moveq   #RATING_UNDO,d0
        bsr     unrate
        move.w  a1,d0
        bra     play_from

; Go forward to a person's next turn, as far as the history reaches.
redo_turn:
        movea.w history_ply(a5),a1
        cmpa.w  history_length(a5),a1
        beq     refuse
.ply:   addq.w  #1,a1
        cmpa.w  history_length(a5),a1
        beq     .found
        bsr     is_stopping_place
        bne     .ply
.found: move.w  a1,d0
        bra     play_from

; From here on the game is played as de Bono made it, with no draws.
play_past_draw:
        moveq   #ENDING_PLAYED_ON,d0
        bsr     set_ending
        moveq   #RATING_PLAYED_ON,d0
        bsr     end_rating
        bra     play_on

; Where the players are unknown, the menu says whether red is a person.
; In:  a1.w = ply
; Out: Z set if undo and redo stop there: at a person's turn, or at any if there is no person
; Preserves a1.
is_stopping_place:
        bsr     has_unknown_player
        beq     .unknown
        bsr     count_people
        beq     .done
        move.w  a1,d0
        bsr     side_at_ply
        moveq   #MOVES_BY_HAND,d1
        bra     controller_has
.unknown:
        cmp.w   #PLAYERS_SETTING_2,players_setting(a5)
        beq     .done
        move.w  a1,d0
        bra     side_at_ply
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
        beq     show_hint
.done:  rts
