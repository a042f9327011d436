; What follows from a mistake, shown move by move. None of it goes into the history.
;
; Offers: start_refutation, start_refutation_if_lost, refutation_forward, refutation_back,
;         refutation_goes_on, refutation_step

FIRST_REPLY_TIME equ    6*TENTH
LONGEST_REFUTATION equ  2*GRADE_DRAW-1  ; plies

        VARS
refutation:     ds.w    1+LONGEST_REFUTATION    ; positions, from the one after the mistake
refutation_length: ds.w 1
refutation_step: ds.w   1
has_a_reply:    ds.b    1               ; even if the mistake does not lose

        ROUTINES

start_refutation_if_lost:
        sf      has_a_reply(a5)
        bra     begin_refutation

start_refutation:
        st      has_a_reply(a5)
        ; falls through

; The first reply comes by itself.
begin_refutation:
        bsr     current_position
        move.w  d0,refutation(a5)
        clr.w   refutation_length(a5)
        clr.w   refutation_step(a5)
        bsr     refutation_goes_on
        bne     do_nothing
        moveq   #SOUND_LOSE,d0
        bsr     want_sound
        move.w  #FIRST_REPLY_TIME,d0
        bra     set_step_timer

; A loss is shown to its end, and any other mistake by one reply.
; Out: Z set if there is a move to show
; Changes only d0 and a0.
refutation_goes_on:
        cmp.w   #GRADE_BLOCKED,turn_grade(a5)
        beq     .no
        move.w  refutation(a5),d0
        bsr     grade_of
        cmp.w   #GRADE_DRAW,d0
        blo     .yes
        tst.b   has_a_reply(a5)
        beq     .no
        tst.w   refutation_step(a5)
        rts
.yes:   moveq   #0,d0
        rts
.no:    moveq   #1,d0
        rts

refutation_forward:
        bsr     refutation_goes_on
        bne     refuse
        addq.w  #1,refutation_step(a5)
        move.w  refutation_step(a5),d0
        cmp.w   refutation_length(a5),d0
        bls     .show
        move.w  d0,refutation_length(a5)
        move.w  turn_position(a5),d0
        bsr     choose_hint
        bsr     step_slot
        move.w  d0,(a1)
.show:  move.l  turn_layout(a5),-(sp)
        move.w  turn_side(a5),-(sp)
        bsr     show_step
        move.l  turn_layout(a5),d0
        bsr     swap_players
        move.l  d0,d1
        movea.w (sp)+,a0
        move.l  (sp)+,d0
        bra     slide_pieces

refutation_back:
        tst.w   refutation_step(a5)
        beq     refuse
        subq.w  #1,refutation_step(a5)
        ; falls through

show_step:
        moveq   #0,d0
        bsr     set_step_timer
        moveq   #SOUND_PUT_DOWN,d0
        bsr     want_sound
        move.w  refutation_step(a5),d0
        beq     compose_current
        add.w   history_ply(a5),d0
        bsr     side_at_ply
        move.w  d0,d1
        bsr     step_slot
        move.w  (a1),d0
        movea.w -(a1),a0
        bra     start_composing

; Out: a1 = the place of the position at refutation_step
; Changes no other register.
step_slot:
        lea     refutation(a5),a1
        adda.w  refutation_step(a5),a1
        adda.w  refutation_step(a5),a1
        rts
