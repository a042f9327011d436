; The new places where the L to move fits, in the order of their corners.
;
; Offers: list_places, place_after, place_before, is_place, has_place_over, places, place_count

        rsreset                         ; as in placements_in_order
SPOT_SQUARES    rs.w    1
SPOT_GRIP       rs.b    1
SPOT_PLACEMENT  rs.b    1
SPOT_SIZE       rs.b    0

ORIENTATION_BITS equ    3

        VARS
places:         ds.b    PLACEMENT_COUNT*SPOT_SIZE
place_count:    ds.w    1

        ROUTINES

; In:  d0.b = the L's placement or NONE, d1.w = the squares of the other pieces
list_places:
        movem.l d2-d4,-(sp)
        lea     placements_in_order,a0
        lea     places(a5),a1
        moveq   #0,d4
        moveq   #PLACEMENT_COUNT-1,d2
.spot:  move.w  (a0),d3
        addq.l  #SPOT_SIZE,a0
        and.w   d1,d3
        dbeq    d2,.spot
        bne     .done
        cmp.b   SPOT_PLACEMENT-SPOT_SIZE(a0),d0
        beq     .old
        move.l  -SPOT_SIZE(a0),(a1)+
        addq.w  #1,d4
.old:   dbra    d2,.spot
.done:  move.w  d4,place_count(a5)
        movem.l (sp)+,d2-d4
        rts

; This and the next go round at the end. There must be a place.
; In:  d0.b = a grip: 8*corner+orientation
; Out: d0.b = placement
place_after:
        lea     places-SPOT_SIZE(a5),a0
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: addq.l  #SPOT_SIZE,a0
        cmp.b   SPOT_GRIP(a0),d0
        dblo    d1,.place
        blo     .found
        lea     places(a5),a0
.found: move.b  SPOT_PLACEMENT(a0),d0
        rts

place_before:
        moveq   #SPOT_SIZE,d1
        mulu    place_count(a5),d1
        lea     places(a5),a0
        adda.w  d1,a0
        lea     -SPOT_SIZE(a0),a1
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: subq.l  #SPOT_SIZE,a0
        cmp.b   SPOT_GRIP(a0),d0
        dbhi    d1,.place
        bhi     .found
        movea.l a1,a0
.found: move.b  SPOT_PLACEMENT(a0),d0
        rts

; In:  d0.b = placement
; Out: Z set if it is one of the places, of which there must be one
; Preserves d0.
is_place:
        lea     places+SPOT_PLACEMENT-SPOT_SIZE(a5),a0
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: addq.l  #SPOT_SIZE,a0
        cmp.b   (a0),d0
        dbeq    d1,.place
        rts

; In:  d0.w = squares
; Out: Z set if one of the places, of which there must be one, covers them all
has_place_over:
        move.l  d2,-(sp)
        lea     places-SPOT_SIZE(a5),a0
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: addq.l  #SPOT_SIZE,a0
        move.w  SPOT_SQUARES(a0),d2
        not.w   d2
        and.w   d0,d2
        dbeq    d1,.place
        movem.l (sp)+,d2                ; leaves the condition codes alone
        rts
