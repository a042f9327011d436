; Carrying an L by its corner.
;
; The corner follows the cursor over every square, so nothing can be in its way. Where no
; orientation fits, the L hovers over the other pieces and cannot be put down.
;
; Offers: lift_l, grip_carried, grip_placement, carry_to, turn_carried, grip_of, path_of,
;         carried_is_new, carried, carried_fits, carried_orientation, lifted_from, obstacles

ORIENTATIONS    equ     8

        VARS
obstacles:      ds.w    1               ; squares of the other L and the discs
corner:         ds.w    1               ; square
wanted_orientation: ds.w 1              ; kept over squares where it does not fit
carried_orientation: ds.w 1
carried:        ds.b    1               ; placement
lifted_from:    ds.b    1
carried_fits:   ds.b    1

        ROUTINES

; In:  d0.b = the placement of the L to move, d1.w = the squares of the other pieces,
;      a0.w = the position, or NONE if the L may also stay where it is
lift_l: move.b  d0,carried(a5)
        cmpa.w  #NONE,a0
        bne     .lift
        moveq   #NONE,d0
.lift:  move.b  d0,lifted_from(a5)
        move.w  d1,obstacles(a5)
        bra     list_places

; Take hold of the carried L, which fits where it is.
; Out: d0.w = its corner square; carry it there next
grip_carried:
        move.b  carried(a5),d0
        ; falls through

; The same, for the L put in another place where it fits.
; In:  d0.b = placement
grip_placement:
        bsr     grip_of
        move.w  d1,wanted_orientation(a5)
        rts

; Bring the corner to a square, and choose the L's orientation there.
; In:  d0.w = square
carry_to:
        move.w  d0,corner(a5)
        move.w  wanted_orientation(a5),d0
        moveq   #1,d1
        movea.w obstacles(a5),a1
        bsr     find_orientation
        seq     carried_fits(a5)
        beq     .done
        move.w  wanted_orientation(a5),d0
        moveq   #1,d1
        suba.l  a1,a1                   ; it need only stay on the board
        bsr     find_orientation
.done:  rts

; Go to the next orientation that fits.
; In:  d1.w = 1 or -1, the direction
turn_carried:
        move.w  carried_orientation(a5),d0
        add.w   d1,d0
        movea.w obstacles(a5),a1
        bsr     find_orientation
        bne     refuse
        move.w  carried_orientation(a5),wanted_orientation(a5)
        moveq   #SOUND_TURN,d0
        bra     want_sound

; Try each orientation at the corner's square, and carry the first that avoids some squares.
; In:  d0.w = the first to try, d1.w = the step to the next, a1.w = squares to avoid
; Out: Z set if there was one
find_orientation:
        movem.l d2-d5,-(sp)
        move.w  d0,d2
        move.w  a1,d3
        move.w  corner(a5),d0
        lsl.w   #ORIENTATION_BITS,d0
        lea     placements_by_corner,a1
        adda.w  d0,a1
        moveq   #ORIENTATIONS-1,d4
.try:   and.w   #ORIENTATIONS-1,d2
        move.b  (a1,d2.w),d0
        bmi     .next
        move.b  d0,d5
        bsr     squares_of_placement
        and.w   d3,d0
        beq     .found
.next:  add.w   d1,d2
        dbra    d4,.try
        moveq   #NONE,d0
        bra     .done
.found: move.w  d2,carried_orientation(a5)
        move.b  d5,carried(a5)
        moveq   #0,d0
.done:  movem.l (sp)+,d2-d5
        rts

; In:  d0.b = placement
; Out: d0.w = its corner square, d1.w = its orientation
grip_of:
        ext.w   d0
        lea     placement_grips,a0
        move.b  (a0,d0.w),d0
        moveq   #ORIENTATIONS-1,d1
        and.w   d0,d1
        lsr.w   #ORIENTATION_BITS,d0
        rts

; In:  d0.b = placement
; Out: a0 = its four squares, from the end of its long arm
; Changes only d0 and a0.
path_of:
        ext.w   d0
        lsl.w   #2,d0
        lea     placement_paths,a0
        adda.w  d0,a0
        rts

; Out: Z set if the carried L may be put down: it fits, and not where it started
; Changes only d0.
carried_is_new:
        tst.b   carried_fits(a5)
        beq     .done
        move.b  carried(a5),d0
        cmp.b   lifted_from(a5),d0
.done:  INVERT_Z
        rts
