; The right panel when there is no coach: the record, the goal and the draw; or a puzzle's set.
; The routines named describe_ take a2 = the page's fields.
;
; Offers: describe_game_panel, describe_look_panel, describe_progress, describe_strength,
;         describe_seen, goal_text

MOST_IN_PANEL   equ     9999            ; the page of the record has room for more
ADVICE_GOAL     equ     FIELD_ADVICE+5*SHOW_SIZE

        ROUTINES

describe_look_panel:
        HEADING LOOK_HEADING,FIELD_ADVICE
        move.w  #TEXT_LOOK_1,FIELD_ADVICE+1*SHOW_SIZE(a2)
        move.w  #TEXT_LOOK_2,FIELD_ADVICE+2*SHOW_SIZE(a2)
        move.w  #TEXT_LOOK_3,FIELD_ADVICE+3*SHOW_SIZE(a2)
        move.w  #TEXT_LOOK_4,FIELD_ADVICE+4*SHOW_SIZE(a2)
        bra     describe_draw

describe_game_panel:
        bsr     describe_draw
        bsr     count_people
        beq     .goal
        bsr     computer_level
        bpl     describe_record
.goal:  HEADING GOAL_HEADING,FIELD_ADVICE
        move.w  #TEXT_BLOCK_1,FIELD_ADVICE+1*SHOW_SIZE(a2)
        move.w  #TEXT_BLOCK_2,FIELD_ADVICE+2*SHOW_SIZE(a2)
        rts

; In:  also d0.w = opponent
describe_record:
        HEADING RECORD_HEADING,FIELD_ADVICE
        bsr     results_of
        move.w  #TEXT_WON_COUNT,FIELD_ADVICE+1*SHOW_SIZE(a2)
        move.w  #TEXT_DRAWN_COUNT,FIELD_ADVICE+2*SHOW_SIZE(a2)
        move.w  #TEXT_LOST_COUNT,FIELD_ADVICE+3*SHOW_SIZE(a2)
        lea     FIELD_ADVICE+SHOW_A(a2),a1
        moveq   #RESULTS_SIZE/2-1,d1
.count: addq.l  #SHOW_SIZE,a1
        move.w  (a0)+,(a1)
        cmp.w   #MOST_IN_PANEL,(a1)
        bls     .next
        move.w  #MOST_IN_PANEL,(a1)
.next:  dbra    d1,.count

        move.w  d0,d1
        bsr     ply_in_play
        bsr     rating_at_ply
        cmp.w   #RATING_RATED,d0
        bhi     do_nothing              ; an unrated game leads to no goal
        move.w  d1,d0
        lea     ADVICE_GOAL+SHOW_SIZE(a2),a1
        cmp.w   #OPPONENT_AUTO,d0
        beq     .auto
        HEADING GOAL_HEADING,ADVICE_GOAL
        bsr     goal_text
        move.w  d0,SHOW_TEXT(a1)
        rts
.auto:  HEADING STRENGTH_HEADING,ADVICE_GOAL
        move.w  #TEXT_STRENGTH,d0
        ; falls through

; In:  d0.w = a text with Auto's strength in it, a1 = field
; Changes only d0.
describe_strength:
        move.w  d0,SHOW_TEXT(a1)
        moveq   #0,d0
        move.w  strength(a5),d0
        divu    #10,d0
        swap    d0
        move.l  d0,SHOW_A(a1)           ; and SHOW_B
        rts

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

; When this game would be drawn.
describe_draw:
        HEADING LIMIT_HEADING,FIELD_PREVIEW
        lea     FIELD_PREVIEW+SHOW_SIZE(a2),a1
        move.w  #TEXT_UNKNOWN_LIMIT,SHOW_TEXT(a1)
        cmp.b   #DRAW_RULE_UNKNOWN,terms+TERM_DRAW_RULE(a5)
        beq     .done
        move.w  #TEXT_NO_DRAW,SHOW_TEXT(a1)
        bsr     can_be_drawn
        bne     .done
        cmp.w   #REPETITIONS-1,occurrences(a5)
        bne     .limit
        move.w  #TEXT_SEEN_TWICE,SHOW_SIZE+SHOW_TEXT(a1)
.limit: move.w  #TEXT_NO_LIMIT,SHOW_TEXT(a1)
        bsr     limit_in_moves
        beq     .done
        move.w  #TEXT_LIMIT_MOVES,SHOW_TEXT(a1)
        move.w  d0,SHOW_A(a1)
        add.w   d0,d0
        cmp.w   history_ply(a5),d0
        bhi     .done
        TEST_MODE IS_AFTER_PLAY
        beq     .done
        move.w  #TEXT_OVERTIME,SHOW_TEXT(a1)
.done:  rts

describe_progress:
        HEADING SEEN_HEADING,FIELD_ADVICE
        HEADING FIRST_TRY_HEADING,FIELD_ADVICE+3*SHOW_SIZE
        HEADING STREAK_HEADING,FIELD_PREVIEW
        move.w  #TEXT_SHARE_OF_SET,FIELD_ADVICE+1*SHOW_SIZE(a2)
        move.w  #TEXT_NUMBER,FIELD_ADVICE+4*SHOW_SIZE(a2)
        move.w  #TEXT_NUMBER,FIELD_PREVIEW+1*SHOW_SIZE(a2)
        HEADING BEST_STREAK,FIELD_PREVIEW+2*SHOW_SIZE
        move.w  puzzle_set(a5),d1
        lea     FIELD_ADVICE+1*SHOW_SIZE(a2),a0
        bsr     describe_seen
        move.w  COURSE_FIRST_TRIES(a1),FIELD_ADVICE+4*SHOW_SIZE+SHOW_A(a2)
        move.w  COURSE_STREAK(a1),FIELD_PREVIEW+1*SHOW_SIZE+SHOW_A(a2)
        move.w  COURSE_BEST_STREAK(a1),FIELD_PREVIEW+2*SHOW_SIZE+SHOW_A(a2)
        rts

; In:  d1.w = set, a0 = a field for how many of its positions have been seen, and how many it has
; Out: a1 = its course
describe_seen:
        move.w  d1,d0
        bsr     course_of_set
        move.w  COURSE_SEEN(a1),SHOW_A(a0)
        move.l  a0,-(sp)
        move.w  d1,d0
        bsr     set_size
        movea.l (sp)+,a0
        lsr.w   #SYMMETRY_BITS,d0
        move.w  d0,SHOW_B(a0)
        rts
