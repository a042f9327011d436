; Who plays each side. Nothing else works that out from the settings.
;
; Offers: seat_players, controller_of, mover_controller, winner, lone_person_has_lost,
;         style_of, chosen_opponent, choose_computer_move, people

        rsreset
CONTROLLER_PERSON rs.b  1
CONTROLLER_COMPUTER rs.b 1              ; at the chosen level, in its side's style
CONTROLLER_DEFENDER rs.b 1              ; in puzzles and lessons: holds out as long as it can

; The opponents that the record tells apart: levels 1 to 5 from 0, and then Auto.
OPPONENT_PERFECT equ    PERFECT_LEVEL-1
OPPONENT_AUTO   equ     PERFECT_LEVEL
OPPONENT_COUNT  equ     OPPONENT_AUTO+1

        VARS
controllers:    ds.b    2               ; by side
people:         ds.w    1               ; how many of the two are CONTROLLER_PERSON
seated_setting: ds.w    1

        ROUTINES

; Give each side its controller. Call whenever the board comes back from the menu.
; Out: Z clear if the Players setting has changed since the last call
seat_players:
        move.w  players_setting(a5),d1
        lea     game_seats+4*PLAYERS_SETTING_2,a0
        cmp.b   #ACTIVITY_STUDY,activity(a5)
        beq     .seat
        lea     puzzle_seats,a0
        tst.b   activity(a5)
        bne     .seat
        move.w  d1,d0
        lsl.w   #2,d0
        lea     game_seats,a0
        adda.w  d0,a0
.seat:  move.w  (a0)+,controllers(a5)
        move.w  (a0),people(a5)
        move.w  seated_setting(a5),d0
        move.w  d1,seated_setting(a5)
        cmp.w   d0,d1
        rts

; Out: as controller_of, for the side to move
mover_controller:
        bsr     side_to_move
        ; falls through

; In:  d0.w = side
; Out: d0.w = its controller; Z set if that is a person
; Changes only d0 and a0.
controller_of:
        lea     controllers(a5),a0
        move.b  (a0,d0.w),d0
        rts

; Out: d0.w = the side that has just moved; Z set if it is blue
; Changes no other register.
winner: bsr     side_to_move
        eor.w   #BLUE^RED,d0
        rts

; For a blocked position.
; Out: Z set if the one person at the board is the side that cannot move
; Changes only d0 and a0.
lone_person_has_lost:
        cmp.w   #1,people(a5)
        beq     mover_controller
        rts

; In:  d0.w = side
; Out: d0.w = the style in which the computer plays it
; Changes no other register.
style_of:
        cmp.w   #BLUE,d0
        beq     .blue
        move.w  style_setting(a5),d0
        rts
.blue:  move.w  blue_style_setting(a5),d0
        rts

; Out: d0.w = opponent, which is the perfect one for a game that is played with Practice set
; Changes no other register.
chosen_opponent:
        move.w  level_setting(a5),d0
        cmp.w   #LEVEL_SETTING_PRACTICE,d0
        blo     .done
        subq.w  #1,d0
.done:  rts

; Ask the controller of the side to move, which is no person, in a position that is not blocked.
; Out: d0.w = move
choose_computer_move:
        bsr     mover_controller
        cmp.w   #CONTROLLER_DEFENDER,d0
        bne     .levelled
        bsr     current_position
        bra     choose_hint
.levelled:
        bsr     side_to_move
        bsr     style_of
        movea.w d0,a1
        bsr     chosen_opponent
        addq.w  #1,d0
        cmp.w   #1+OPPONENT_AUTO,d0
        bne     .level
        move.w  strength(a5),d0
        bsr     level_of_strength
.level: move.w  d0,d1
        bsr     current_position
        movea.l a1,a0
        bra     choose_styled_move

; SEATS blue,red
SEATS   macro
        dc.b    CONTROLLER_\1,CONTROLLER_\2
        dc.w    ((CONTROLLER_\1=CONTROLLER_PERSON)&1)+((CONTROLLER_\2=CONTROLLER_PERSON)&1)
        endm

        TABLES
puzzle_seats:
        SEATS   PERSON,DEFENDER
game_seats:
        ROWS    0
        ROW     PLAYERS_SETTING_0
        SEATS   COMPUTER,COMPUTER
        ROW     PLAYERS_SETTING_1
        SEATS   PERSON,COMPUTER
        ROW     PLAYERS_SETTING_2
        SEATS   PERSON,PERSON
        END_ROWS PLAYERS_SETTING_VALUES
