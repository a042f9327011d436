; Practice: the puzzle sets, the progress in each, and judging a person's moves.
;
; Offers: set_practising, follow_level, practice_is_chosen, draw_puzzle, set_puzzle, judge_puzzle,
;         set_hinted, count_solution, progress_of_set, set_progress, forget_progress, practising,
;         puzzle_set, puzzle_number, puzzle_hinted

; A round goes through a set once, in an order that its key decides.
        rsreset
PROGRESS_KEY    rs.w    1
PROGRESS_SEEN   rs.w    1
PROGRESS_SOLVED rs.w    1
PROGRESS_SIZE   rs.b    0

        VARS
progress:       ds.b    SET_COUNT*PROGRESS_SIZE
puzzle_set:     ds.w    1               ; of the puzzle in hand
puzzle_number:  ds.w    1
puzzle_hinted:  ds.w    1               ; 0 or 1
followed_level: ds.w    1               ; the setting when the board was last chosen
practising:     ds.b    1               ; the puzzle is on the board, and not the game

        ROUTINES

; In:  d0.w = set
; Out: a1 = its progress
; Changes only d0 and a1.
progress_of_set:
        mulu    #PROGRESS_SIZE,d0
        lea     progress(a5),a1
        adda.w  d0,a1
        rts

; In:  d0.w = set, a0 = its progress
set_progress:
        bsr     progress_of_set
        rept    PROGRESS_SIZE/2
        move.w  (a0)+,(a1)+
        endr
        rts

forget_progress:
        lea     progress(a5),a0
        moveq   #SET_COUNT*PROGRESS_SIZE/2-1,d0
.word:  clr.w   (a0)+
        dbra    d0,.word
        rts

; Start the history at the chosen set's next puzzle.
draw_puzzle:
        move.l  d2,-(sp)
        move.w  puzzles_setting(a5),d0
        bsr     progress_of_set
        move.w  puzzles_setting(a5),d0
        bsr     set_size
        move.w  d0,d2
        move.w  PROGRESS_SEEN(a1),d0
        beq     .new_round
        cmp.w   d2,d0
        blo     .draw
.new_round:
        bsr     random_word
        move.w  d0,PROGRESS_KEY(a1)
        clr.w   PROGRESS_SEEN(a1)
        clr.w   PROGRESS_SOLVED(a1)
.draw:  move.w  PROGRESS_SEEN(a1),d0
        addq.w  #1,PROGRESS_SEEN(a1)
        move.w  d2,d1
        movea.w PROGRESS_KEY(a1),a0
        bsr     shuffled_puzzle
        move.w  puzzles_setting(a5),d1
        bsr     set_puzzle
        clr.w   puzzle_hinted(a5)
        bsr     puzzle_position
        moveq   #BLUE,d1
        move.l  (sp)+,d2
        bra     start_history

; Say which the puzzle in hand is.
; In:  d0.w = number, d1.w = set
; Changes no register.
set_puzzle:
        move.w  d0,puzzle_number(a5)
        move.w  d1,puzzle_set(a5)
        rts

; Open the puzzle's book or the game's.
; In:  d0.b = as practising: $ff or 0
set_practising:
        bsr     follow_level
        move.b  d0,practising(a5)
        bne     open_puzzle_book
        bra     open_game_book

; Changes no register.
follow_level:
        move.w  level_setting(a5),followed_level(a5)
        rts

; What has been chosen in the menu or opened stays on the board, until the level changes.
; Out: Z clear if the board is to show a puzzle when the menu closes
; Changes only d0.
practice_is_chosen:
        move.w  level_setting(a5),d0
        cmp.w   followed_level(a5),d0
        bne     .by_level
        tst.b   practising(a5)
        rts
.by_level:
        cmp.w   #LEVEL_SETTING_PRACTICE,d0
        seq     d0
        tst.b   d0
        rts

; In:  d0.w = as puzzle_hinted
set_hinted:
        move.w  d0,puzzle_hinted(a5)
        rts

; In:  d1.w = 1 for a solution of the puzzle on the board, -1 to take it back
; Preserves d1.
count_solution:
        move.w  puzzle_set(a5),d0
        bsr     progress_of_set
        move.w  puzzle_set(a5),d0
        bsr     set_size
        movea.w d0,a0
        move.w  PROGRESS_SOLVED(a1),d0
        add.w   d1,d0
        cmp.w   a0,d0
        bhi     .done                   ; below none or above all
        move.w  d0,PROGRESS_SOLVED(a1)
        cmp.w   PROGRESS_SEEN(a1),d0
        bls     .done
        move.w  d0,PROGRESS_SEEN(a1)    ; an edited file can have a puzzle that was never drawn
.done:  rts

; Judge the move that the person has just made.
; Out: d0.w = MODE_SOLVED or MODE_MISSED; or MODE_COMPUTER if the puzzle goes on
judge_puzzle:
        bsr     current_grade
        beq     .solved
        move.w  puzzle_set(a5),d1
        cmp.w   #PUZZLES_SETTING_WIN1,d1
        beq     .missed                 ; only blocking will do
        cmp.w   #GRADE_DRAW,d0
        blo     .missed
        cmp.w   #PUZZLES_SETTING_ONLY_MOVE,d1
        beq     .solved
        cmp.w   #GRADE_DRAW,d0
        beq     .missed
        moveq   #MODE_COMPUTER,d0
        rts
.solved:
        moveq   #MODE_SOLVED,d0
        rts
.missed:
        moveq   #MODE_MISSED,d0
        rts
