; What an action or the passing of time does at the board, in each mode.
;
; Offers: board_action, board_release, take_step, undo, redo, give_help

MOMENT_GUARD    equ     4               ; steps of a moment in which select does not leave it

        rsreset
ON_ACTION       rs.l    1               ; given d0.w = an action up to ACTION_END_TURN
ON_TIMER        rs.l    1
ON_UNDO         rs.l    1
ON_REDO         rs.l    1
ON_HELP         rs.l    1
ON_SIZE         rs.b    0

        ROUTINES

; In:  d0.w = action, up to ACTION_END_TURN
board_action:
        lea     modes+ON_ACTION,a0
        bra     ask_mode

; The pointer's button has been let go.
board_release:
        bsr     release_square
        bpl     commit_own_move
        rts

; The step timer has run out.
take_step:
        lea     modes+ON_TIMER,a0
        bra     ask_mode

undo:   lea     modes+ON_UNDO,a0
        bra     ask_mode

redo:   lea     modes+ON_REDO,a0
        bra     ask_mode

give_help:
        lea     modes+ON_HELP,a0
        ; falls through

; Jump to the current mode's routine, with d0 as it is.
; In:  a0 = a column of modes
ask_mode:
        moveq   #ON_SIZE,d1
        mulu    mode(a5),d1
        movea.l (a0,d1.w),a0
        jmp     (a0)

; This and the other routines for ON_ACTION:
; In:  d0.w = action
person_acts:
        cmp.w   #ACTION_TURN,d0
        beq     .compose
        bsr     let_l_rest
.compose:
        bsr     compose_with_steps
        bpl     commit_own_move
        rts

; The pieces are in place already, which leaves the computer time to choose its reply.
; In:  d0.w = move
commit_own_move:
        move.w  d0,-(sp)
        bsr     check_counting
        move.w  (sp)+,d0
        bsr     commit_move
        cmp.w   #MODE_COMPUTER,mode(a5)
        beq     make_up_mind
        rts

retry_on_select:
        cmp.w   #ACTION_SELECT,d0
        beq     retry
        rts

next_on_select:
        lea     next_puzzle,a0
        bra     go_on_at_select

new_game_on_select:
        lea     new_game,a0
        ; falls through

; A double click, or a select meant to hurry the computer, must not take the ending away.
; In:  also a0 = routine
go_on_at_select:
        cmp.w   #ACTION_SELECT,d0
        bne     do_nothing
        cmp.w   #MOMENT_GUARD,moment(a5)
        blo     do_nothing
        jmp     (a0)

hurry_on_select:
        cmp.w   #ACTION_SELECT,d0
        blo     do_nothing
        bsr     make_up_mind
        moveq   #SOUND_PUT_DOWN,d0
        bsr     want_sound
        move.w  shown_move(a5),d0
        bra     commit_move

make_up_mind:
        tst.w   shown_move(a5)
        bpl     do_nothing
        bsr     check_counting
        bsr     choose_computer_move
        bra     set_shown_move

computer_steps:
        bsr     make_up_mind
        bsr     next_step
        bpl     commit_move
        rts

reply_steps:
        bsr     demonstration_is_composed
        bne     next_step
        rts

; A demo goes on by itself, and the menu may yet make this game one.
next_in_demo:
        tst.w   people(a5)
        beq     new_game
        move.w  #CELEBRATION_TIME,d0
        bra     set_step_timer

; MODE name,on action,on timer,on undo,on redo,on help
MODE    macro
        ROW     MODE_\1
        dc.l    \2,\3,\4,\5,\6
        endm

        TABLES
modes:  ROWS    0
        MODE    PERSON,person_acts,do_nothing,undo_half_move,redo_turn,show_hint
        MODE    HINT,end_hint_on_select,hint_steps,restart_turn,redo_turn,refuse
        MODE    COMPUTER,hurry_on_select,computer_steps,undo_turn,redo_turn,refuse
        MODE    MISTAKE,retry_on_select,reply_steps,retry,play_on,refuse
        MODE    MISSED,next_on_select,reply_steps,undo_turn,redo_turn,refuse
        MODE    OVER,new_game_on_select,next_in_demo,undo_turn,redo_turn,refuse
        MODE    DRAWN,new_game_on_select,next_in_demo,undo_turn,play_past_draw,refuse
        MODE    SOLVED,next_on_select,next_puzzle,undo_turn,redo_turn,refuse
        MODE    REVIEW,review_action,do_nothing,review_previous,review_next,jump_to_losing_move
        END_ROWS MODE_COUNT
