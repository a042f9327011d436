; What the menu's rows do, where that also changes the page.
;
; Offers: go_to_new_game, go_to_board, go_to_game, go_to_puzzles, go_to_kept_game,
;         go_to_next_lesson, go_to_lesson, go_to_setup, save_and_show_code

        ROUTINES

go_to_new_game:
        bsr     show_board
        bra     new_game

go_to_board:
        bsr     show_board
        bra     resume_game

go_to_game:
        bsr     show_board
        bra     resume_game_in_hand

go_to_setup:
        bsr     show_board
        bra     open_setup

go_to_next_lesson:
        bsr     first_unpassed
        ; falls through

; In:  d0.w = its index
go_to_lesson:
        bsr     open_lesson
        bra     show_board

; In:  d0.w = set
go_to_puzzles:
        bsr     resume_puzzles
        bra     show_board

; In:  d0.w = how many kept games are newer
go_to_kept_game:
        not.w   d0
        add.w   kept_count(a5),d0
        bmi     refuse
        bsr     open_kept_game
        bra     show_board

; A lesson, or a position that is still being set up, is no game to share.
save_and_show_code:
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        beq     ask_for_save
        cmp.b   #ACTIVITY_SETUP,activity(a5)
        beq     ask_for_save
        tst.b   has_game(a5)
        beq     ask_for_save
        moveq   #PAGE_CODE,d0
        bsr     show_page
        bsr     lay_out_code
        bra     ask_for_save
