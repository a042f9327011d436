; What a link carries: a game's code, or PUZZLE_MARK and a puzzle's number.
;
; Offers: print_link, open_link

PUZZLE_MARK     equ     'P'             ; a code begins with its version

        ASSERT  LONGEST_SAVE_TEXT>=HISTORY_SIZE

        ROUTINES

; In:  d0.w = LINK_GAME or LINK_POSITION, a0 = room for LONGEST_CODE characters
; Out: d0.l = how many, or 0 if there is no such thing; d1.w is not 0 if two people play the game
print_link:
        move.l  a0,-(sp)
        movea.l a0,a1
        bsr     .print
        move.l  a1,d0
        sub.l   (sp)+,d0
        moveq   #0,d1
        tst.b   activity(a5)
        bne     .done
        cmp.w   #2,people(a5)
        seq     d1
.done:  rts

.print: tst.b   has_game(a5)
        beq     .done
        cmp.b   #ACTIVITY_SETUP,activity(a5)
        beq     .done
        cmp.w   #LINK_GAME,d0
        beq     .whole
        move.w  history_ply(a5),d0
        move.w  d0,d1
        bra     print_plies
.whole: cmp.b   #ACTIVITY_PUZZLE,activity(a5)
        beq     .puzzle
        bsr     is_free_play
        bne     .done
        bsr     ply_in_play
        move.w  d0,d1
        moveq   #0,d0
        bra     print_plies
.puzzle:
        move.b  #PUZZLE_MARK,(a1)+
        bsr     overall_number
        bra     print_number

; In:  a0 = string, a1 = room for LONGEST_SAVE_TEXT bytes; d0.w is not 0 if two people play the game
; Out: d0.l = 0, and d1.w is not 0 if the game in hand has gone to the kept ones;
;      or, with nothing changed, not 0 and a0 = the cause, in the current language
open_link:
        movem.l d2-d3/a2,-(sp)
        move.w  d0,d2
        moveq   #0,d3
        movea.l a1,a2
        bsr     .open
        move.w  d3,d1
        movem.l (sp)+,d2-d3/a2
        rts

.open:  move.b  (a0),d0
        bsr     upper_case
        cmp.b   #PUZZLE_MARK,d0
        beq     .puzzle
        bsr     check_code
        bne     .mistyped
        movea.l a2,a1
        bsr     open_sent_game
        move.b  d0,d3
        tst.w   d2
        beq     show_opened
        moveq   #PLAYERS_SETTING,d0
        moveq   #PLAYERS_SETTING_2,d1
        bsr     set_setting
        bsr     mark_unsaved
        bsr     seat_players
        bsr     start_turn
        bra     show_opened
.puzzle:
        addq.l  #1,a0
        bsr     open_puzzle_of_text
        beq     show_opened
        move.w  #TEXT_NO_SUCH_PUZZLE,d0
        bra     .refuse
.mistyped:
        bsr     text_of_cause
.refuse:
        bsr     text_string
        moveq   #1,d0
        rts
