; The state before a save file's lines are read, and making them agree with each other afterwards.
;
; Offers: forget_saved_state, resume_saved_state

        ROUTINES

; Give everything that a save file holds the value that a missing line stands for.
forget_saved_state:
        bsr     reset_settings
        bsr     open_puzzle_history
        bsr     forget_history
        bsr     take_up_chosen_kind
        bsr     forget_history
        moveq   #1<<WAS_PLAYED,d0
        bsr     set_history_flags
        moveq   #ENDING_NONE,d0
        bsr     set_ending
        bsr     forget_results
        bsr     forget_kept
        bsr     forget_cuts
        bsr     forget_course
        bsr     forget_lessons
        moveq   #0,d0                   ; which none of these changes
        bsr     set_point_holder
        bsr     set_last_starter
        bsr     set_hinted
        bsr     set_first_try
        lea     game_tally+TALLY_SCORES(a5),a1
        bsr     set_tally_long
        lea     game_tally+TALLY_FORMER(a5),a1
        bsr     set_tally_long
        lea     puzzle_tally+TALLY_SCORES(a5),a1
        bsr     set_tally_long
        lea     puzzle_tally+TALLY_FORMER(a5),a1
        bra     set_tally_long

resume_saved_state:
        bsr     note_saved_settings
        bsr     find_saved_puzzle
        bsr     settle_first_try
        bsr     settle_course
        bsr     check_saved_point
        bsr     take_up_chosen_kind
        moveq   #once_showing,d0
        bsr     line_was_read
        beq     .chosen
        move.b  showing(a5),d0
        bsr     take_up_kind
.chosen:
        tst.b   has_game(a5)
        beq     do_nothing
        bsr     start_turn
        bsr     end_moment
        bra     take_sound              ; an old win needs no fanfare

; Format 1 has the puzzle's moves as the game. Moves that start elsewhere are not that puzzle.
find_saved_puzzle:
        moveq   #once_puzzle,d0
        bsr     line_was_read
        beq     .none
        bsr     open_puzzle_history
        beq     .format_1
        bsr     starts_at_puzzle
        bne     .none
        rts
.format_1:
        bsr     open_game_history
        beq     .none
        bsr     starts_at_puzzle
        bne     .none
        moveq   #ENDING_NONE,d0
        bsr     set_ending
        lea     puzzle_history,a0
        bsr     copy_history
        bra     forget_history
.none:  bsr     open_puzzle_history
        bsr     forget_history
        moveq   #0,d0
        bra     set_hinted

; Without its line, a puzzle is at the first try if nothing has been done with it.
settle_first_try:
        moveq   #0,d0
        bsr     open_puzzle_history
        beq     set_first_try
        moveq   #once_first_try,d0
        bsr     line_was_read
        bne     do_nothing
        move.w  history_length(a5),d0
        or.w    puzzle_hinted(a5),d0
        seq     d0
        and.w   #1,d0
        bra     set_first_try

; Out: Z set if the open book starts with blue to move in the puzzle's position
starts_at_puzzle:
        move.w  puzzle_number(a5),d0
        move.w  puzzle_set(a5),d1
        bsr     start_of_puzzle
        move.w  d0,d1
        moveq   #0,d0
        bsr     position_at_ply
        cmp.w   d0,d1
        bne     .done
        cmp.w   #BLUE,first_side(a5)
.done:  rts

; Only the winner of the position on the board can hold a point. If it holds none, the game has
; been scored for good, or not at all.
check_saved_point:
        bsr     open_game_history
        beq     .no_point
        bsr     current_grade
        bne     .no_point
        bsr     winner
        addq.w  #1,d0
        cmp.w   point_holder(a5),d0
        bne     settle_game
        rts
.no_point:
        moveq   #0,d0
        bra     set_point_holder
