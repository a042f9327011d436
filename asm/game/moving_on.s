; Leaving what is on the board for what naturally follows it.
;
; Offers: move_on, way_to_move_on

        ROUTINES

; Out: d0.w = the text of the button that does it, and a0 = its routine; TEXT_BLANK and Z set if
;      nothing follows
way_to_move_on:
        TEST_MODE IS_AFTER_PLAY
        beq     .ending
        cmp.w   #MODE_PERSON,mode(a5)
        bne     .none
        lea     open_setup,a0
        move.w  #TEXT_SET_UP_BUTTON,d0
        cmp.w   #ACTIVITY_STUDY,activity(a5)
        beq     .found
        lea     next_puzzle,a0
        move.w  #TEXT_SKIP_BUTTON,d0
        cmp.w   #ACTIVITY_PUZZLE,activity(a5)
        beq     .found
.none:  moveq   #TEXT_BLANK,d0
.found: tst.w   d0
        rts
.ending:
        cmp.w   #MODE_OVER,mode(a5)
        bne     .none
        cmp.w   #ACTIVITY_GAME,activity(a5)
        bne     .none
        bsr     lone_person_has_lost
        beq     .none
        bsr     computer_level
        cmp.w   #OPPONENT_PERFECT,d0
        bhs     .none                   ; or Auto, or no computer
        lea     play_next_level,a0
        move.w  #TEXT_HARDER_BUTTON,d0
        rts

move_on:
        bsr     way_to_move_on
        beq     refuse
        jmp     (a0)

play_next_level:
        bsr     computer_level
        addq.w  #1,d0
        move.w  d0,d1
        moveq   #LEVEL_SETTING,d0
        bsr     set_setting
        moveq   #PLAYERS_SETTING,d0
        moveq   #PLAYERS_SETTING_1,d1
        bsr     set_setting
        bra     new_own_game
        ASSERT  LEVEL_SETTING_1=0
