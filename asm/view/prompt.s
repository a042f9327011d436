; The two lines that say what to do next, and how. Each routine takes a2 = the page's fields.
;
; Offers: describe_prompt, describe_controls, list_controls, go_on_controls

        rsreset
PROMPT_TEXT     rs.w    1
PROMPT_CONTROLS rs.l    1
PROMPT_DETAILS  rs.l    1               ; changes those two where there is more to say
PROMPT_SIZE     rs.b    0

        ROUTINES

describe_prompt:
        lea     buttons_prompt,a1
        tst.b   choosing_button(a5)
        bne     show_prompt
        moveq   #PROMPT_SIZE,d0
        mulu    mode(a5),d0
        lea     mode_prompts,a1
        adda.w  d0,a1
        ; falls through

; In:  a1 = a PROMPT
show_prompt:
        move.w  PROMPT_TEXT(a1),FIELD_PROMPT(a2)
        movea.l PROMPT_CONTROLS(a1),a0
        bsr     describe_controls
        movea.l PROMPT_DETAILS(a1),a1
        jmp     (a1)

person_details:
        lea     discs_prompt,a1
        cmp.w   #PHASE_DISCS,phase(a5)
        beq     show_prompt
        lea     held_prompt,a1
        bhi     show_prompt
        tst.b   l_follows(a5)
        beq     .room
        lea     follow_controls,a0
        bsr     describe_controls
.room:  move.w  #TEXT_NO_ROOM_PROMPT,d1
        tst.b   carried_fits(a5)
        beq     .show
        tst.b   practising(a5)
        beq     .done
        move.w  #TEXT_KEEP_WINNING_PROMPT,d1
        tst.w   history_ply(a5)
        bne     .show
        move.w  #TEXT_BLOCK_PROMPT,d1
        move.w  puzzle_set(a5),d0
        cmp.w   #PUZZLES_SETTING_WIN1,d0
        beq     .show
        move.w  #TEXT_ONLY_MOVE_PROMPT,d1
        cmp.w   #PUZZLES_SETTING_ONLY_MOVE,d0
        beq     .show
        move.w  #TEXT_WIN_PROMPT,d1
        addq.w  #1,d0
        ASSERT  (PUZZLES_SETTING_WIN2=2-1)&(PUZZLES_SETTING_WIN5=5-1)
        move.w  d0,FIELD_PROMPT+SHOW_A(a2)
.show:  move.w  d1,FIELD_PROMPT(a2)
.done:  rts

mistake_details:
        bsr     last_move_is_mistake
        cmp.w   #THROWN_DRAW,d0
        bne     .tries
        move.w  #TEXT_DRAW_THROWN_PROMPT,FIELD_PROMPT(a2)
.tries: lea     answer_controls,a0
        bsr     answer_is_due
        bcc     describe_controls
        rts

missed_details:
        cmp.w   #PUZZLES_SETTING_WIN1,puzzle_set(a5)
        bne     .done
        move.w  #TEXT_MISSED_PROMPT,FIELD_PROMPT(a2)
.done:  rts

drawn_details:
        cmp.w   #ENDING_LIMIT,history_ending(a5)
        bne     goal_details
        move.w  #TEXT_LIMIT_PROMPT,FIELD_PROMPT(a2)
        ; falls through

goal_details:
        move.w  new_goal(a5),d0
        beq     .done
        move.b  #PEN_GOLD,FIELD_PROMPT+SHOW_INK(a2)
        move.w  #TEXT_BEATEN_PROMPT,FIELD_PROMPT(a2)
        cmp.w   #PERFECT_LEVEL,d0
        bne     .level
        move.w  #TEXT_HELD_GOAL_PROMPT,FIELD_PROMPT(a2)
.level: move.w  d0,FIELD_PROMPT+SHOW_A(a2)
.done:  rts

solved_details:
        tst.w   puzzle_hinted(a5)
        beq     .done
        move.w  #TEXT_HINTED_PROMPT,FIELD_PROMPT(a2)
.done:  rts

review_details:
        tst.w   history_ply(a5)
        beq     .done
        bsr     last_move_is_mistake
        beq     .done
        move.w  #TEXT_WIN_LOST_PROMPT,FIELD_PROMPT(a2)
        cmp.w   #THROWN_DRAW,d0
        bne     .done
        move.w  #TEXT_DRAW_LOST_PROMPT,FIELD_PROMPT(a2)
.done:  rts

; The help line, for the device in use.
; In:  a0 = its text for each device
; Changes only d0 and a0.
describe_controls:
        move.w  device(a5),d0
        add.w   d0,d0
        move.w  (a0,d0.w),FIELD_CONTROLS(a2)
        lea     select_texts,a0
        move.w  (a0,d0.w),FIELD_CONTROLS+SHOW_A(a2)
        rts

; PROMPT text,controls,details
PROMPT  macro
        dc.w    TEXT_\1_PROMPT
        dc.l    \2,\3
        endm

; MODE_PROMPT mode,text,controls,details
MODE_PROMPT macro
        ROW     MODE_\1
        PROMPT  \2,\3,\4
        endm

; BY_DEVICE keyboard's text,mouse's,joystick's
BY_DEVICE macro
        ROWS    0
        TEXT_FOR DEVICE_KEYBOARD,\1
        TEXT_FOR DEVICE_MOUSE,\2
        TEXT_FOR DEVICE_JOYSTICK,\3
        END_ROWS DEVICE_COUNT
        endm

; ANY_DEVICE text, which names what selects
ANY_DEVICE macro
        dcb.w   DEVICE_COUNT,TEXT_\1
        endm

        TABLES
mode_prompts:
        ROWS    0
        MODE_PROMPT PERSON,CARRY,carry_controls,person_details
        MODE_PROMPT HINT,HINT,go_on_controls,do_nothing
        MODE_PROMPT COMPUTER,COMPUTER,watch_controls,do_nothing
        MODE_PROMPT MISTAKE,WIN_THROWN,retry_controls,mistake_details
        MODE_PROMPT MISSED,REFUTED,missed_controls,missed_details
        MODE_PROMPT OVER,OVER,over_controls,goal_details
        MODE_PROMPT DRAWN,REPETITION,drawn_controls,drawn_details
        MODE_PROMPT SOLVED,SOLVED,go_on_controls,solved_details
        MODE_PROMPT REVIEW,REVIEW,review_controls,review_details
        END_ROWS MODE_COUNT
discs_prompt:   PROMPT  DISCS,discs_controls,do_nothing
held_prompt:    PROMPT  HELD,held_controls,do_nothing
buttons_prompt: PROMPT  BUTTONS,list_controls,do_nothing

select_texts:    BY_DEVICE RETURN,CLICK,FIRE
carry_controls:  BY_DEVICE CARRY_CONTROLS,CARRY_MOUSE,CARRY_JOYSTICK
discs_controls:  BY_DEVICE DISCS_CONTROLS,DISCS_MOUSE,DISCS_JOYSTICK
follow_controls: BY_DEVICE CARRY_CONTROLS,FOLLOW_MOUSE,CARRY_JOYSTICK
held_controls:   BY_DEVICE HELD_CONTROLS,HELD_MOUSE,HELD_JOYSTICK
list_controls:   BY_DEVICE LIST_CONTROLS,LIST_MOUSE,LIST_JOYSTICK
review_controls: BY_DEVICE REVIEW_CONTROLS,REVIEW_MOUSE,REVIEW_JOYSTICK
watch_controls:  ANY_DEVICE WATCH_CONTROLS
drawn_controls:  ANY_DEVICE DRAWN_CONTROLS
go_on_controls:  ANY_DEVICE GO_ON_CONTROLS
over_controls:   ANY_DEVICE OVER_CONTROLS
missed_controls: ANY_DEVICE MISSED_CONTROLS
retry_controls:  ANY_DEVICE RETRY_CONTROLS
answer_controls: ANY_DEVICE ANSWER_CONTROLS
