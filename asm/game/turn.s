; The turn. Every move is committed here and every turn starts here, so this file alone decides
; whether a person or the computer moves next.
;
; Offers: commit_move, play_from, play_on, start_turn, restart_turn, enter_mode, mode

CELEBRATION_TIME equ    30*TENTH
RUN_OF_PUZZLES  equ     5               ; solved, between two pauses

        VARS
mode:           ds.w    1
puzzles_in_run: ds.w    1

        ROUTINES

; In:  d0.w = a move of the current position
commit_move:
        cmp.w   #LONGEST_STUDY,history_ply(a5)
        bne     .room
        cmp.b   #ACTIVITY_STUDY,activity(a5)
        bne     .room
        move.w  #TEXT_LONG_STUDY_NOTICE,d0
        bsr     show_notice
        bra     restart_turn
.room:  move.w  d0,-(sp)
        bsr     keep_before_cut
        move.w  (sp)+,d0
        bsr     add_move
        bsr     judge_ending
        bsr     winner
        bsr     controller_of
        bne     .played
        move.b  history_flags(a5),d0
        bset    #WAS_PLAYED,d0
        bsr     set_history_flags
        bsr     coach_objects
        beq     .played
        bsr     mark_unsaved
        moveq   #MODE_MISTAKE,d0
        bra     enter_mode
.played:
        bsr     play_on
        move.w  mode(a5),d0
        cmp.w   #MODE_SOLVED,d0
        beq     .solved
        cmp.w   #MODE_MISSED,d0
        beq     spoil_puzzle
        tst.b   activity(a5)
        bne     do_nothing
        cmp.w   #MODE_OVER,d0
        bhs     .ended
        tst.w   people(a5)
        beq     put_off_autosave        ; a demo's moves are nobody's work, and may never end
        rts
.ended: tst.w   people(a5)
        beq     do_nothing
        bsr     count_result
        bra     mark_pause
.solved:
        bsr     note_solution
        addq.w  #1,puzzles_in_run(a5)
        cmp.w   #RUN_OF_PUZZLES,puzzles_in_run(a5)
        blo     do_nothing
        clr.w   puzzles_in_run(a5)
        bra     mark_pause

; In:  d0.w = ply
play_from:
        bsr     seek_ply
        ; falls through

; The game or puzzle has come to another ply: start its turn, and settle the scores.
play_on:
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        bhs     start_turn
        bsr     mark_unsaved
        tst.b   activity(a5)
        bne     .puzzle
        bsr     take_point_back
        bsr     start_turn
        cmp.w   #MODE_OVER,mode(a5)
        beq     award_point
        rts
.puzzle:
        moveq   #-1,d1
        bsr     .count
        bsr     start_turn
        moveq   #1,d1
.count: cmp.w   #MODE_SOLVED,mode(a5)
        beq     count_puzzle
        rts

; Hand the current position to whoever is to move in it, or end the game. The scores stay.
start_turn:
        bsr     forget_tries
        bsr     forget_hint
        bsr     note_occurrences
        ; falls through

; As start_turn, but the hint stays, and the coach remembers the tries so far.
restart_turn:
        bsr     mode_of_turn
        ; falls through

; Put the current position on the board, in some mode. MODE_PERSON and MODE_COMPUTER are for
; start_turn alone to choose.
; In:  d0.w = mode
enter_mode:
        move.w  d0,mode(a5)
        moveq   #0,d0
        bsr     set_step_timer
        bsr     restart_blink
        bsr     end_moment
        bsr     forget_new_goal
        bsr     forget_pointing
        bsr     compose_current
        move.w  mode(a5),d1
        JUMP_THROUGH mode_openings

; Out: d0.w = the mode that the current position calls for
mode_of_turn:
        bsr     mover_controller
        move.w  d0,d1
        cmp.w   #CONTROLLER_DEFENDER,d1
        beq     .judge
        bsr     current_grade
        beq     .over
        bsr     is_drawn
        beq     .drawn
        moveq   #MODE_PERSON,d0
        cmp.w   #CONTROLLER_PERSON,d1
        beq     .done
        moveq   #MODE_COMPUTER,d0
.done:  rts
.judge: cmp.b   #ACTIVITY_LESSON,activity(a5)
        beq     judge_lesson
        bra     judge_puzzle
.over:  moveq   #MODE_OVER,d0
        rts
.drawn: moveq   #MODE_DRAWN,d0
        rts

end_game:
        bsr     celebrate
        bsr     lone_person_has_lost
        bne     .done
        moveq   #SOUND_LOSE,d0
        bra     want_sound
.done:  rts

end_lesson:
        bsr     finish_lesson
        bra     celebrate

declare_draw:
        bsr     celebrate
        moveq   #SOUND_DRAW,d0
        bra     want_sound

celebrate:
        bsr     start_moment
        move.w  #CELEBRATION_TIME,d0
        bsr     set_step_timer
        moveq   #SOUND_WIN,d0
        bra     want_sound

        TABLES
mode_openings:
        ROWS    0
        CASE    MODE_PERSON,do_nothing
        CASE    MODE_SETUP,do_nothing
        CASE    MODE_HINT,demonstrate_hint
        CASE    MODE_COMPUTER,start_thinking
        CASE    MODE_MISTAKE,start_refutation
        CASE    MODE_MISSED,start_refutation
        CASE    MODE_AGAIN,start_refutation_if_lost
        CASE    MODE_TALK,start_talk
        CASE    MODE_OVER,end_game
        CASE    MODE_DRAWN,declare_draw
        CASE    MODE_SOLVED,celebrate
        CASE    MODE_PASSED,end_lesson
        CASE    MODE_REVIEW,do_nothing
        END_ROWS MODE_COUNT
