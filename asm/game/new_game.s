; Starting a game or a puzzle, and coming back to the one in hand.
;
; Offers: new_game, resume_game, set_last_starter, last_starter

        VARS
last_starter:   ds.w    1               ; 1+side; 0 before the first game

        ROUTINES

; Return to the game in hand, or start one if the settings now ask for another kind.
resume_game:
        tst.b   has_game(a5)
        beq     new_game
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        seq     d0
        cmp.b   practising(a5),d0
        bne     new_game
        tst.b   d0
        beq     .same_kind
        move.w  puzzles_setting(a5),d0
        cmp.w   puzzle_set(a5),d0
        bne     new_game
.same_kind:
        bsr     seat_players
        beq     .done
        cmp.w   #MODE_MISTAKE,mode(a5)
        blo     play_on                 ; the turn under way may now be another's
.done:  rts

; Start a game, or a puzzle in practice.
new_game:
        bsr     keep_point
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        bne     .game
        bsr     draw_puzzle
        bra     .seat
.game:  bsr     leave_practice
        bsr     set_up_pieces
.seat:  bsr     seat_players
        bra     play_on

; Start the history at the first position. The first starter is drawn by lot; then they alternate.
set_up_pieces:
        move.w  last_starter(a5),d0
        subq.w  #1,d0
        bpl     .alternate
        moveq   #2,d0
        bsr     random_below
.alternate:
        eor.w   #BLUE^RED,d0
        move.w  d0,-(sp)
        addq.w  #1,d0
        move.w  d0,last_starter(a5)
        move.w  #START_POSITION,d0
        bsr     layout_of
        cmp.w   #BLUE,(sp)
        beq     .begin
        bsr     swap_players
.begin: bsr     position_of
        move.w  (sp)+,d1
        bra     start_history

; In:  d0.w = as last_starter
set_last_starter:
        move.w  d0,last_starter(a5)
        rts
