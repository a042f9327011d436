; The puzzle in hand: choosing it, and judging a person's moves.
;
; Offers: draw_puzzle, start_numbered_puzzle, set_puzzle, overall_number, current_puzzle_position,
;         judge_puzzle, judge_win, note_solution, spoil_puzzle, set_hinted, set_first_try,
;         stay_at_puzzle, puzzle_set, puzzle_number, puzzle_hinted, is_first_try, is_staying

        VARS
puzzle_set:     ds.w    1
puzzle_number:  ds.w    1               ; within the set
puzzle_hinted:  ds.w    1               ; 0 or 1
is_first_try:   ds.w    1               ; 1 while a solution would count as one
is_staying:     ds.b    1               ; the player wants to look at it once it is solved

        ROUTINES

; Start the history at the chosen set's next puzzle. One that is skipped comes back.
draw_puzzle:
        moveq   #NONE,d1
        move.w  puzzles_setting(a5),d0
        tst.b   has_game(a5)
        beq     .draw
        cmp.w   puzzle_set(a5),d0
        bne     .draw
        bsr     current_puzzle_position
        tst.w   is_first_try(a5)
        beq     .left
        bsr     mark_seen
        bsr     mark_missed
.left:  move.w  d0,d1
        move.w  puzzles_setting(a5),d0
.draw:  bsr     next_puzzle_position
        lsl.w   #SYMMETRY_BITS,d0
        move.w  d0,-(sp)
        moveq   #SYMMETRY_MASK+1,d0
        bsr     random_below
        add.w   (sp)+,d0
        bsr     start_numbered_puzzle
        move.w  #1,is_first_try(a5)     ; also one that has come back
        rts

; Start the history at any puzzle, and choose its set. One that has been seen is no first try.
; In:  d0.w = its number among all
start_numbered_puzzle:
        move.w  d0,-(sp)
        lea     set_starts+2,a0
        moveq   #-1,d1
.set:   addq.w  #1,d1
        cmp.w   (a0)+,d0
        bhs     .set
        sub.w   -4(a0),d0
        bsr     set_puzzle
        moveq   #PUZZLES_SETTING,d0
        bsr     set_setting
        clr.w   puzzle_hinted(a5)
        sf      is_staying(a5)
        move.w  #1,is_first_try(a5)
        move.w  (sp)+,d0
        lsr.w   #SYMMETRY_BITS,d0
        bsr     is_seen
        beq     .start
        clr.w   is_first_try(a5)
.start: move.w  puzzle_number(a5),d0
        move.w  puzzle_set(a5),d1
        bsr     start_of_puzzle
        moveq   #BLUE,d1
        bra     start_history

; Say which the puzzle in hand is.
; In:  d0.w = number, d1.w = set
; Changes no register.
set_puzzle:
        move.w  d0,puzzle_number(a5)
        move.w  d1,puzzle_set(a5)
        rts

; Out: d0.w = the puzzle's number among all
; Changes only d0 and a0.
overall_number:
        move.w  puzzle_set(a5),d0
        bsr     first_puzzle_position
        lsl.w   #SYMMETRY_BITS,d0
        add.w   puzzle_number(a5),d0
        rts

; Out: d0.w = puzzle position
; Changes only d0 and a0.
current_puzzle_position:
        bsr     overall_number
        lsr.w   #SYMMETRY_BITS,d0
        rts

; These three change no register. The first two take d0.w = 0 or 1.
set_hinted:
        move.w  d0,puzzle_hinted(a5)
        rts

set_first_try:
        move.w  d0,is_first_try(a5)
        rts

stay_at_puzzle:
        st      is_staying(a5)
        rts

note_solution:
        bsr     end_first_try
        bne     count_first_try
        rts

; The player has missed, or has had a hint.
spoil_puzzle:
        bsr     end_first_try
        beq     do_nothing
        bsr     mark_missed
        bra     end_streak

; Out: Z clear and d0.w = puzzle position, if it was still the first try
end_first_try:
        tst.w   is_first_try(a5)
        beq     .done
        clr.w   is_first_try(a5)
        bsr     current_puzzle_position
        bsr     mark_seen
        moveq   #1,d1
.done:  rts

; Judge the move that the person has just made.
; Out: d0.w = MODE_SOLVED, MODE_MISSED or MODE_AGAIN; or MODE_COMPUTER if the puzzle goes on
judge_puzzle:
        cmp.w   #PUZZLES_SETTING_ONLY_MOVE,puzzle_set(a5)
        bne     judge_win
        bsr     current_grade
        cmp.w   #GRADE_DRAW,d0
        blo     judged_missed
judged_solved:
        moveq   #MODE_SOLVED,d0
        rts
judged_missed:
        moveq   #MODE_MISSED,d0
        rts

; As judge_puzzle, where the task is the fastest win.
judge_win:
        bsr     current_grade
        beq     judged_solved
        cmp.w   #GRADE_DRAW,d0
        bls     judged_missed
        move.w  d0,d1
        bsr     previous_grade
        bsr     best_move_grade
        cmp.w   d0,d1
        blo     .slower
        moveq   #MODE_COMPUTER,d0
        rts
.slower:
        moveq   #MODE_AGAIN,d0
        rts
