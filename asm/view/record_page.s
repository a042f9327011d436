; The page of the player's record.
;
; Offers: describe_record_page

        ROUTINES

; In:  a2 = the page's fields
describe_record_page:
        move.l  d2,-(sp)
        move.w  #TEXT_RECORD_TITLE,FIELD_RECORD_TITLE(a2)
        move.w  #TEXT_RECORD_COLUMNS,FIELD_RECORD_HEADING(a2)
        move.w  #TEXT_RECORD_PROMPT,FIELD_PROMPT(a2)
        lea     FIELD_RECORD_LEVELS(a2),a1
        moveq   #0,d2
.row:   move.w  d2,d0
        bsr     results_of
        rept    RESULTS_SIZE/2
        move.w  #TEXT_RECORD_COUNT,(1+REPTN)*OPPONENT_COUNT*SHOW_SIZE+SHOW_TEXT(a1)
        move.w  (a0)+,(1+REPTN)*OPPONENT_COUNT*SHOW_SIZE+SHOW_A(a1)
        endr
        cmp.w   #OPPONENT_AUTO,d2
        beq     .auto
        addq.w  #1,d2
        move.w  #TEXT_RECORD_LEVEL,SHOW_TEXT(a1)
        move.w  d2,SHOW_A(a1)
        bsr     goal_text
        move.w  d0,FIELD_RECORD_GOALS-FIELD_RECORD_LEVELS+SHOW_TEXT(a1)
        cmp.w   #TEXT_GOAL_REACHED,d0
        bne     .next
        move.b  #PEN_GOLD,FIELD_RECORD_GOALS-FIELD_RECORD_LEVELS+SHOW_INK(a1)
.next:  addq.l  #SHOW_SIZE,a1
        bra     .row
.auto:  move.w  #TEXT_RECORD_AUTO,d0
        bsr     describe_strength
        move.l  (sp)+,d2
        lea     back_controls,a0
        bra     describe_controls

; In:  d0.w = opponent, not Auto
; Out: d0.w = text
; Changes only d0 and a0.
goal_text:
        bsr     goal_is_reached
        beq     .reached
        cmp.w   #OPPONENT_PERFECT,d0
        beq     .draw
        move.w  #TEXT_WIN_GOAL,d0
        rts
.draw:  move.w  #TEXT_DRAW_GOAL,d0
        rts
.reached:
        move.w  #TEXT_GOAL_REACHED,d0
        rts

        ASSERT  (OPPONENT_AUTO=RECORD_LEVELS_COUNT-1)
        ASSERT  FIELD_RECORD_LOST=FIELD_RECORD_LEVELS+3*OPPONENT_COUNT*SHOW_SIZE
