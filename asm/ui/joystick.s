; A joystick with one button. Fire selects when it is let go, unless it was used with a direction,
; or held long enough to go to the buttons.
;
; Offers: joystick_changed, forget_joystick, repeat_joystick

JOYSTICK_SIDEWAYS equ   1<<JOYSTICK_LEFT|1<<JOYSTICK_RIGHT
JOYSTICK_DIRECTIONS equ 1<<JOYSTICK_UP|1<<JOYSTICK_DOWN|JOYSTICK_SIDEWAYS

FIRST_REPEAT_TIME equ   5*TENTH
REPEAT_TIME     equ     2*TENTH
LONG_PRESS_TIME equ     7*TENTH

        VARS
joystick:       ds.b    1
fire_was_used:  ds.b    1

        ROUTINES

; In:  d0.b = all that is held now
joystick_changed:
        bsr     use_joystick
        move.b  joystick(a5),d1
        move.b  d0,joystick(a5)
        moveq   #0,d0
        bsr     set_repeat_timer
        move.b  joystick(a5),d0
        btst    #JOYSTICK_FIRE,d0
        bne     .fire_held
        btst    #JOYSTICK_FIRE,d1
        bne     .fire_let_go
        not.b   d1
        and.b   d0,d1
        beq     .done
        move.w  #FIRST_REPEAT_TIME,d0
        bsr     set_repeat_timer
        move.b  d1,d0
        lea     direction_actions,a0
        bra     act_on_directions

.fire_let_go:
        bclr    #0,fire_was_used(a5)
        bne     .done
        moveq   #ACTION_SELECT,d0
        bra     press_action

.fire_held:
        moveq   #JOYSTICK_SIDEWAYS,d0
        and.b   joystick(a5),d0         ; a sloppy diagonal must only turn
        bne     .pushed
        moveq   #JOYSTICK_DIRECTIONS,d0
        and.b   joystick(a5),d0
        bne     .pushed
        tst.b   fire_was_used(a5)
        bne     .done
        move.w  #LONG_PRESS_TIME,d0
        bra     set_repeat_timer
.pushed:
        not.b   d1
        and.b   d1,d0
        beq     .done
        bset    #0,fire_was_used(a5)
        lea     direction_actions+1,a0
        bra     act_on_directions
.done:  rts

; Input has gone to another program, or been dropped; whatever was held is not let go here.
forget_joystick:
        bsr     cancel_gesture
        moveq   #0,d0
        bsr     set_repeat_timer
        sf      joystick(a5)
        sf      fire_was_used(a5)
        rts

; Fire alone, or a direction, has been held for a while.
repeat_joystick:
        btst    #JOYSTICK_FIRE,joystick(a5)
        beq     .direction
        cmp.w   #PAGE_BOARD,page(a5)
        bne     do_nothing
        bset    #0,fire_was_used(a5)
        moveq   #ACTION_BUTTONS,d0
        bra     act
.direction:
        moveq   #REPEAT_TIME,d0
        bsr     set_repeat_timer
        move.b  joystick(a5),d0
        lea     direction_actions,a0
        ; falls through

; In:  d0.b = directions, a0 = a column of direction_actions
act_on_directions:
        movem.l d2/a2,-(sp)
        move.b  d0,d2
        movea.l a0,a2
.direction:
        moveq   #0,d0
        move.b  (a2),d0
        addq.l  #2,a2
        lsr.b   #1,d2
        bcc     .next
        bsr     press_action
.next:  tst.b   d2
        bne     .direction
        movem.l (sp)+,d2/a2
        rts

; DIRECTION name,its action with fire held
DIRECTION macro
        ROW     JOYSTICK_\1
        dc.b    ACTION_\1,\2
        endm

        TABLES
direction_actions:
        ROWS    0
        DIRECTION UP,ACTION_PREVIOUS
        DIRECTION DOWN,ACTION_NEXT
        DIRECTION LEFT,ACTION_ROTATE_BACK
        DIRECTION RIGHT,ACTION_ROTATE
        END_ROWS JOYSTICK_FIRE
