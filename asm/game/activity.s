; Which of its uses the board is in. Each has a book, and the others wait in theirs.
;
; Offers: set_activity, follow_level, activity_of_level, chosen_activity, practice_is_chosen,
;         is_free_play, activity

        rsreset
ACTIVITY_GAME   rs.b    1               ; 0, which code tests for
ACTIVITY_PUZZLE rs.b    1
ACTIVITY_LESSON rs.b    1               ; from here, nothing is saved but a passed lesson
ACTIVITY_SETUP  rs.b    1
ACTIVITY_STUDY  rs.b    1               ; a person moves both sides, with the coach

        VARS
followed_level: ds.w    1               ; the setting when the board was last chosen
activity:       ds.b    1
saved_activity: ds.b    1               ; the last game or puzzle

        ROUTINES

; In:  d0.b = activity
set_activity:
        bsr     follow_level
        move.b  d0,activity(a5)
        cmp.b   #ACTIVITY_LESSON,d0
        bhs     open_scratch_history
        move.b  d0,saved_activity(a5)
        beq     open_game_history
        bra     open_puzzle_history

; Changes no register.
follow_level:
        move.w  level_setting(a5),followed_level(a5)
        rts

; A game or puzzle that has been chosen in the menu stays on the board until the level changes.
; Out: d0.b = what the board is to show when the menu closes
; Changes no other register.
chosen_activity:
        move.w  level_setting(a5),d0
        cmp.w   followed_level(a5),d0
        beq     .same
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        blo     activity_of_level
.same:  move.b  activity(a5),d0
        rts

; Out: d0.b = activity
; Changes no other register.
activity_of_level:
        moveq   #ACTIVITY_PUZZLE,d0
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        beq     .done
        moveq   #ACTIVITY_GAME,d0
.done:  rts

; Out: Z set in a game or a study, where no task is set
; Changes no register.
is_free_play:
        tst.b   activity(a5)
        beq     .done
        cmp.b   #ACTIVITY_STUDY,activity(a5)
.done:  rts

; Out: Z clear if, of the game and the puzzle, the puzzle is the one to come back to
; Changes only d0.
practice_is_chosen:
        bsr     chosen_activity
        cmp.b   #ACTIVITY_LESSON,d0
        blo     .answer
        move.b  saved_activity(a5),d0
.answer:
        subq.b  #ACTIVITY_PUZZLE,d0
        seq     d0
        tst.b   d0
        rts
